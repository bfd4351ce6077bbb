package dev.mandat.core.gate;

import dev.mandat.core.check.CheckMandate;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.journal.Accounts;
import dev.mandat.core.journal.NoJournal;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.LedgerStore;
import dev.mandat.core.mandate.Filing;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.spec.SpecCatalog;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Decides offline what a protected branch would. */
public final class Gate {
    private final Worktree worktree;
    private final Rules.Source rules;
    private final MandateRepository mandates;
    private final LedgerStore ledgers;
    private final SpecCatalog spec;
    private final CheckMandate check;
    private final ScenarioLayer scenarios;

    public Gate(Project project) {
        this.worktree = project.worktree();
        this.rules = project.rules();
        this.mandates = project.mandates();
        this.ledgers = project.ledgers();
        this.spec = project.spec();
        // CI has no journal, and the gate gives the same answer everywhere.
        this.check =
                new CheckMandate(mandates, new Accounts(mandates, ledgers, new NoJournal()), spec, project.clock());
        this.scenarios = new ScenarioLayer(project.scenarios());
    }

    public Judgement judge(String baseRef, Optional<String> namedMandate, Approvals approvals) {
        Revision base = worktree.mergeBase(baseRef);
        Revision now = worktree.snapshot();
        Change change = new Change(base, now, worktree.changed(base, now), rules.at(base));
        Set<String> grown = change.grownLedgers(ledgers);
        Set<String> inPlay = new TreeSet<>(grown);
        namedMandate.ifPresent(inPlay::add);
        ReviewLayer review = new ReviewLayer(change.rules(), inPlay, approvals);

        // Files are read before the scenarios run, since those are the change's own code and could rewrite them.
        Set<Finding> findings = new LinkedHashSet<>(review.judge(change.files(), grown));
        Set<String> requiredTags = new TreeSet<>();
        for (String id : mandates.ids()) {
            if (!change.isBookkeeping() || change.files().contains(Filing.MANDATES.path(id))) {
                findings.addAll(orMalformed(() -> requiredTags.addAll(countedOn(id))));
            }
        }
        if (change.files().contains(Settings.FILE)) {
            findings.addAll(orMalformed(rules::requireWellFormed));
        }
        findings.addAll(mandateLayer(inPlay, change.code()));
        findings.addAll(
                change.isBookkeeping()
                        ? List.of(Finding.fine(Layer.SCENARIOS, "not run: only mandates and ledgers changed"))
                        : scenarios.judge(change.rules().settings(), requiredTags, review));
        return new Judgement(change.files(), List.copyOf(findings));
    }

    /** The scenarios of an approved mandate that the spec already has. */
    private List<String> countedOn(String id) {
        return mandates.find(id).filter(mandate -> mandate.is(Mandate.Status.APPROVED)).stream()
                .flatMap(mandate -> mandate.scenarios().stream())
                .filter(tag -> spec.tags().contains(tag))
                .toList();
    }

    private List<Finding> mandateLayer(Set<String> inPlay, List<String> code) {
        if (code.isEmpty() || inPlay.isEmpty()) {
            return List.of(Finding.fine(Layer.MANDATE, "no code changed under a mandate"));
        }
        List<Finding> findings = new ArrayList<>();
        for (String id : inPlay) {
            findings.addAll(orMalformed(() -> findings.addAll(MandateLayer.judge(check.check(id), code))));
        }
        return findings;
    }

    /** A file that cannot be read is the change's fault, so it is a verdict and no error. */
    private static List<Finding> orMalformed(Runnable reading) {
        try {
            reading.run();
            return List.of();
        } catch (BadInput problem) {
            return List.of(MandateLayer.malformed(problem));
        }
    }
}
