package dev.mandat.core.run;

import dev.mandat.core.authorship.AgentChangeLog;
import dev.mandat.core.check.CheckMandate;
import dev.mandat.core.gate.Contents;
import dev.mandat.core.gate.Gate;
import dev.mandat.core.gate.Judge;
import dev.mandat.core.journal.Accounts;
import dev.mandat.core.journal.Journal;
import dev.mandat.core.ledger.LedgerStore;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.spec.SpecCatalog;
import dev.mandat.core.tests.Conventions;
import dev.mandat.core.tests.TestSources;
import dev.mandat.core.tree.Worktree;
import java.time.Clock;

/** The ports onto one governed repository. */
public record Project(
        MandateRepository mandates,
        LedgerStore ledgers,
        SpecCatalog spec,
        TestSources tests,
        Worktree worktree,
        Contents contents,
        Conventions conventions,
        Judge judge,
        Journal journal,
        AgentChangeLog agentChanges,
        Clock clock) {

    public Accounts accounts() {
        return new Accounts(mandates, ledgers, journal);
    }

    public CheckMandate check() {
        return new CheckMandate(mandates, accounts()::standing, spec, tests, clock);
    }

    public Gate gate() {
        return new Gate(worktree, contents, conventions, judge, clock);
    }
}
