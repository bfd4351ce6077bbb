package dev.mandat.core.gate;

import dev.mandat.core.check.CheckMandate;
import dev.mandat.core.journal.Accounts;
import dev.mandat.core.journal.Journal;
import dev.mandat.core.ledger.LedgerStore;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.spec.ScenarioRunner;
import dev.mandat.core.spec.SpecCatalog;
import java.time.Clock;

/** The ports onto one governed repository. */
public record Project(
        MandateRepository mandates,
        LedgerStore ledgers,
        SpecCatalog spec,
        ScenarioRunner scenarios,
        Worktree worktree,
        Rules.Source rules,
        Journal journal,
        Clock clock) {

    public Accounts accounts() {
        return new Accounts(mandates, ledgers, journal);
    }

    public CheckMandate check() {
        return new CheckMandate(mandates, accounts(), spec, clock);
    }
}
