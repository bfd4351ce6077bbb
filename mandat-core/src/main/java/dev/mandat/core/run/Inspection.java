package dev.mandat.core.run;

import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.Ending;
import dev.mandat.core.check.Authorization;
import dev.mandat.core.gate.Approvals;
import dev.mandat.core.gate.Change;
import dev.mandat.core.gate.Finding;
import dev.mandat.core.gate.Judgement;
import dev.mandat.core.gate.MandateLayer;
import dev.mandat.core.gate.Project;
import dev.mandat.core.gate.ReviewLayer;
import dev.mandat.core.gate.Revision;
import dev.mandat.core.gate.Rules;
import dev.mandat.core.gate.ScenarioLayer;
import dev.mandat.core.gate.Worktree;
import dev.mandat.core.handoff.HandoffReader;
import dev.mandat.core.handoff.Reading;
import dev.mandat.core.journal.Page.Papers;
import dev.mandat.core.mandate.Filing;
import dev.mandat.core.mandate.Mandate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Looks at what an agent really did, with the gate's own layers and the rules from before it started. */
final class Inspection {
    private final Project project;
    private final Worktree worktree;
    private final HandoffReader handoffs;
    private final RunObserver observer;
    private final Mandate mandate;
    private final Revision start;
    private final Rules rules;

    Inspection(Project project, HandoffReader handoffs, RunObserver observer, Authorization authorization) {
        this.project = project;
        this.worktree = project.worktree();
        this.handoffs = handoffs;
        this.observer = observer;
        this.mandate = authorization.mandate().orElseThrow();
        this.start = worktree.snapshot();
        this.rules = project.rules().at(start);
    }

    Attempt inspect(AgentReport report, Trail trail, List<String> leftOver, boolean outOfBudget) {
        Revision end = worktree.snapshot();
        Change own = new Change(start, end, worktree.changed(start, end), rules);
        Set<String> grown = own.grownLedgers(project.ledgers());
        // Runs of other mandates may add to their ledgers meanwhile; nothing may add to this one.
        grown.remove(mandate.id());
        holdOtherMandates(own, grown);

        Change change = withLeftOver(own, leftOver);
        Reading reading = report.ending() == Ending.FINISHED
                ? handoffs.read(report.lastMessage())
                : new Reading.Valid(trail.handoff(report, change.files()));
        ReviewLayer review = new ReviewLayer(rules, List.of(mandate.id()), Approvals.NONE);
        List<Finding> findings = new ArrayList<>(review.judge(change.files(), grown));
        findings.addAll(MandateLayer.scope(mandate, change.code()));
        if (Attempt.claimsCompletion(reading)) {
            rules.settings().verify().ifPresent(observer::verifying);
            findings.addAll(
                    new ScenarioLayer(project.scenarios()).judge(rules.settings(), mandate.scenarios(), review));
        }
        Judgement judgement = new Judgement(change.files(), findings);
        return new Attempt(report, reading, judgement, worktree.diff(start, end), trail.lastGuard(), outOfBudget);
    }

    /** What earlier runs left uncommitted is judged again, or a second run that does nothing would launder it. */
    private Change withLeftOver(Change own, List<String> leftOver) {
        Set<String> files = new TreeSet<>(own.files());
        if (!leftOver.isEmpty()) {
            Set<String> uncommitted = new HashSet<>(worktree.changed(worktree.head(), own.after()));
            leftOver.stream()
                    .filter(file ->
                            uncommitted.contains(file) && featureOf(file).isEmpty())
                    .forEach(files::add);
        }
        return new Change(start, own.after(), List.copyOf(files), rules);
    }

    private void holdOtherMandates(Change own, Set<String> grown) {
        own.files().stream()
                .filter(file ->
                        Filing.LEDGERS.idOf(file).filter(grown::contains).isEmpty())
                .flatMap(file -> featureOf(file).stream())
                .filter(id -> !id.equals(mandate.id()))
                .distinct()
                .forEach(id -> project.accounts()
                        .hold(
                                id,
                                new Papers(start.text(Filing.MANDATES.path(id)), start.text(Filing.LEDGERS.path(id)))));
    }

    private static Optional<String> featureOf(String file) {
        return Filing.MANDATES.idOf(file).or(() -> Filing.LEDGERS.idOf(file));
    }
}
