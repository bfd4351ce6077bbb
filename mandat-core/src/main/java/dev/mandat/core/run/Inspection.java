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
import dev.mandat.core.journal.Page;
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
    private final Page.LeftOver leftOver;

    /** The last commit that no run made. What a human commits between two runs is theirs. */
    private final Revision vouched;

    Inspection(Project project, HandoffReader handoffs, RunObserver observer, Authorization authorization) {
        this.project = project;
        this.worktree = project.worktree();
        this.handoffs = handoffs;
        this.observer = observer;
        this.mandate = authorization.mandate().orElseThrow();
        this.start = worktree.snapshot();
        this.rules = project.rules().at(start);
        this.leftOver = project.journal().read(mandate.id()).leftOver();
        Revision head = worktree.head();
        this.vouched = head.id().equals(leftOver.head())
                ? worktree.at(leftOver.since()).orElse(head)
                : head;
    }

    /** What the next run must answer for, after an attempt that was not delivered. */
    Page.LeftOver leftBy(Attempt attempt) {
        return new Page.LeftOver(
                attempt.judgement().files(), vouched.id(), worktree.head().id());
    }

    Attempt inspect(AgentReport report, Trail trail, boolean outOfBudget) {
        Revision end = worktree.snapshot();
        Change own = new Change(start, end, worktree.changed(start, end), rules);
        Set<String> grown = own.grownLedgers(project.ledgers());
        // Runs of other mandates may add to their ledgers meanwhile; nothing may add to this one.
        grown.remove(mandate.id());
        holdOtherMandates(own, grown);

        Change change = withLeftOver(own);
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

    /** What earlier runs left behind is judged again, or a second run that does nothing would launder it. */
    private Change withLeftOver(Change own) {
        Set<String> files = new TreeSet<>(own.files());
        if (!leftOver.files().isEmpty()) {
            Set<String> unvouched = new HashSet<>(worktree.changed(vouched, own.after()));
            for (String file : leftOver.files()) {
                if (featureOf(file).isPresent()) {
                    continue;
                }
                if (unvouched.contains(file)) {
                    files.add(file);
                } else {
                    // Undoing what an earlier run did is no change.
                    files.remove(file);
                }
            }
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
