package dev.mandat.core.run;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.AgentRequest;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.agent.Ending;
import dev.mandat.core.check.Authorization;
import dev.mandat.core.gate.Project;
import dev.mandat.core.gate.Verdict;
import dev.mandat.core.handoff.Reading;
import dev.mandat.core.journal.Journal;
import dev.mandat.core.journal.Page;
import dev.mandat.core.journal.Page.Reservation;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.money.Money;
import java.time.temporal.ChronoUnit;
import java.util.Set;

/** One authorized run. The cap is reserved before the agent starts, so that whatever happens, its cost is charged. */
final class Run {
    private final Project project;
    private final Journal journal;
    private final Authorization authorization;
    private final Mandate mandate;
    private final String id;
    private final String runId;
    private final RunObserver observer;
    private final Trail trail = new Trail();
    private Page page;
    private boolean started;

    Run(Project project, Authorization authorization, String runId, RunObserver observer) {
        this.project = project;
        this.journal = project.journal();
        this.authorization = authorization;
        this.mandate = authorization.mandate().orElseThrow();
        this.id = authorization.id();
        this.runId = runId;
        this.observer = observer;
        this.page = journal.read(id);
    }

    RunOutcome play(String request, AgentRunner agent, Inspection inspection, Set<Layer> layers) {
        Money remaining = authorization.remaining();
        Money cap = mandate.limits().maxRunCost().map(remaining::min).orElse(remaining);
        String prompt = Briefing.of(request, mandate, cap, journal.lastHandoff(id));
        Page untouched = page;
        observer.authorized(authorization, cap);
        reserve(cap, agent.tool());
        Attempt attempt;
        Page.LeftOver left;
        try {
            AgentReport report = agent.run(new AgentRequest(prompt, cap, mandate.limits()), this::hear);
            charge(line().reported(report.cost(), report.sessionId()));
            boolean outOfBudget =
                    line().cost().reaches(remaining) || (report.ending() == Ending.BUDGET && cap.equals(remaining));
            attempt = inspection.inspect(report, trail, outOfBudget);
            left = inspection.leftBy(attempt);
        } catch (RuntimeException e) {
            if (started) {
                project.accounts().settle(id, page);
                observer.settled(line());
            } else {
                journal.write(id, untouched);
            }
            throw e;
        }
        Assessment assessment = Assessment.of(attempt, layers);
        page = page.leaving(assessment.state() == EndState.DELIVERED ? Page.LeftOver.NOTHING : left);
        return record(attempt, assessment, remaining);
    }

    private void reserve(Money cap, String tool) {
        String now = project.clock().instant().truncatedTo(ChronoUnit.SECONDS).toString();
        String commit = project.worktree().head().id();
        LedgerEntry estimate = new LedgerEntry(id, now, cap, "", commit, tool, EndState.ERROR.toString(), true, runId);
        page = page.with(new Reservation(estimate, project.accounts().papers(id)));
        journal.write(id, page);
    }

    private LedgerEntry line() {
        return page.open().orElseThrow().charge();
    }

    private void charge(LedgerEntry line) {
        page = page.with(new Reservation(line, page.open().orElseThrow().authorized()));
        journal.write(id, page);
    }

    private void hear(AgentEvent event) {
        if (event instanceof AgentEvent.Started start) {
            started = true;
            start.pid().ifPresent(pid -> journal.noteAgent(id, pid));
        }
        if (event instanceof AgentEvent.Recorded recorded) {
            journal.transcribe(id, runId, recorded.line());
        }
        trail.note(event);
        observer.saw(event);
    }

    private RunOutcome record(Attempt attempt, Assessment assessment, Money remainingBefore) {
        charge(line().endedIn(assessment.state()));
        boolean held = project.accounts().settle(id, page);
        String handoff = attempt.reading() instanceof Reading.Valid valid
                ? valid.handoff().toMarkdown()
                : attempt.report().lastMessage();
        String kept = journal.keepHandoff(id, runId, handoff.strip() + "\n\n" + verdictOn(attempt, assessment));
        return new RunOutcome.Ended(assessment, attempt, line(), remainingBefore.minus(line().cost()), kept, held);
    }

    /** The next agent must not take a refuted claim for the truth. */
    private static String verdictOn(Attempt attempt, Assessment assessment) {
        return "mandat recorded this run as " + assessment.state() + ".\n"
                + attempt.judgement().findings().stream()
                        .filter(finding -> finding.verdict() != Verdict.MERGEABLE)
                        .map(finding -> "- " + finding.message() + "\n")
                        .collect(joining());
    }
}
