package dev.mandat.core.run;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.AgentRequest;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.agent.Ending;
import dev.mandat.core.authorship.AgentChanges.OpenRun;
import dev.mandat.core.check.Authorization;
import dev.mandat.core.gate.Verdict;
import dev.mandat.core.handoff.Handoff;
import dev.mandat.core.handoff.HandoffReader;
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
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One authorized run. The cap is reserved before the agent starts, so that whatever happens, its cost is charged. */
final class Run {
    private static final int SHORT_COMMIT = 7;

    private final Project project;
    private final Journal journal;
    private final ChangeTracker tracker;
    private final ChangeTracker.Start start;
    private final Authorization authorization;
    private final Mandate mandate;
    private final String id;
    private final String runId;
    private final RunObserver observer;
    private final Trail trail = new Trail();
    private Page page;
    private boolean started;
    private Snapshot end;

    Run(Project project, Authorization authorization, ChangeTracker.Start start, String runId, RunObserver observer) {
        this.project = project;
        this.journal = project.journal();
        this.tracker = new ChangeTracker(project);
        this.start = start;
        this.authorization = authorization;
        this.mandate = authorization.mandate().orElseThrow();
        this.id = authorization.id();
        this.runId = runId;
        this.observer = observer;
        this.page = journal.read(id);
        this.end = start.snapshot();
    }

    RunOutcome play(String request, AgentRunner agent, HandoffReader handoffs, Set<Layer> layers) {
        Money remaining = authorization.remaining();
        Money cap = mandate.limits().maxRunCost().map(remaining::min).orElse(remaining);
        String prompt = Briefing.of(request, mandate, start.rules().approved(), cap, journal.lastHandoff(id));
        Page untouched = page;
        observer.authorized(authorization, cap);
        OpenRun open = tracker.open(start, id, runId);
        Attempt attempt;
        try {
            reserve(cap, agent.tool(), open.saved());
            AgentReport report = agent.run(new AgentRequest(prompt, cap, mandate.limits()), this::hear);
            charge(line().reported(costOf(report), report.sessionId()));
            boolean outOfBudget =
                    line().cost().reaches(remaining) || (report.ending() == Ending.BUDGET && cap.equals(remaining));
            attempt = inspect(report, handoffs, outOfBudget);
        } catch (RuntimeException e) {
            if (started) {
                project.accounts().settle(id, page);
                observer.settled(line());
                tracker.finish(start, open, tracker.snapshot(start.rules()), line().deviation(), false)
                        .ifPresent(observer::saved);
            } else {
                journal.write(id, untouched);
                tracker.cancel(start, open);
            }
            throw e;
        }
        Assessment assessment = Assessment.of(attempt, layers);
        charge(line().endedIn(assessment.state()));
        Optional<SavedWork> saved =
                tracker.finish(start, open, end, line().deviation(), assessment.state() == EndState.DELIVERED);
        return record(attempt, assessment, remaining, saved);
    }

    /** A program that changed files did work, even if none of its output could be understood. */
    private Optional<Money> costOf(AgentReport report) {
        boolean seemsUnstarted = report.ending() != Ending.FINISHED
                && report.cost().equals(Optional.of(Money.ZERO))
                && report.turns() == 0;
        return seemsUnstarted
                        && !start.snapshot()
                                .cloned()
                                .differences(project.worktree().snapshot())
                                .isEmpty()
                ? Optional.empty()
                : report.cost();
    }

    private Attempt inspect(AgentReport report, HandoffReader handoffs, boolean outOfBudget) {
        Inspection inspection = new Inspection(project, observer, mandate, start);
        Snapshot tested = tracker.snapshot(start.rules());
        Reading reading = report.ending() == Ending.FINISHED
                ? handoffs.read(report.lastMessage())
                : new Reading.Valid(
                        trail.handoff(report, List.copyOf(start.trusted().differences(tested.files()))));
        Optional<Handoff> completion = Attempt.completion(reading);
        completion
                .map(Handoff::confessedDeviation)
                .filter(words -> !words.isEmpty())
                .ifPresent(words -> charge(line().confessing(words)));
        Inspection.Result result = inspection.inspect(tested, completion.isPresent(), line().deviation());
        end = tested;
        if (completion.isPresent()) {
            end = tracker.snapshot(start.rules());
            result = inspection.afterTests(result, tested, end);
        }
        return new Attempt(
                report,
                reading,
                result.judgement(),
                result.diff(),
                result.waitsForOwnChange(),
                trail.lastGuard(),
                outOfBudget);
    }

    private void reserve(Money cap, String tool, String saved) {
        String now = project.clock().instant().truncatedTo(ChronoUnit.SECONDS).toString();
        String head = start.snapshot().head().commit();
        String commit = head.substring(0, Math.min(head.length(), SHORT_COMMIT));
        LedgerEntry estimate =
                new LedgerEntry(id, now, cap, "", commit, tool, EndState.ERROR.toString(), true, runId, "");
        page = page.with(new Reservation(estimate, project.accounts().papers(id, saved)));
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
        if (event instanceof AgentEvent.Started agent) {
            started = true;
            agent.pid().ifPresent(pid -> journal.noteAgent(id, pid));
        }
        if (event instanceof AgentEvent.Recorded recorded) {
            journal.transcribe(id, runId, recorded.line());
        }
        trail.note(event);
        observer.saw(event);
    }

    private RunOutcome record(
            Attempt attempt, Assessment assessment, Money remainingBefore, Optional<SavedWork> saved) {
        boolean held = project.accounts().settle(id, page);
        String handoff = attempt.reading() instanceof Reading.Valid valid
                ? valid.handoff().toMarkdown()
                : attempt.report().lastMessage();
        String kept = journal.keepHandoff(id, runId, handoff.strip() + "\n\n" + verdictOn(attempt, assessment));
        return new RunOutcome.Ended(
                assessment, attempt, line(), remainingBefore.minus(line().cost()), kept, held, saved);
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
