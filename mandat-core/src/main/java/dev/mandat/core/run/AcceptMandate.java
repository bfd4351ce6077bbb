package dev.mandat.core.run;

import dev.mandat.core.check.Authorization;
import dev.mandat.core.check.Refusal;
import dev.mandat.core.gate.Project;
import dev.mandat.core.journal.Journal;
import dev.mandat.core.ledger.LedgerEntry;
import java.util.Optional;

/** A human takes a mandate and its ledger as they now stand. */
public final class AcceptMandate {
    private final Project project;

    public AcceptMandate(Project project) {
        this.project = project;
    }

    /** How the mandate stood just before and just after. */
    public record Acceptance(Optional<LedgerEntry> settled, Authorization before, Authorization after) {
        public boolean taken() {
            return before.mandate().isPresent();
        }
    }

    public Acceptance accept(String id) {
        Optional<Journal.Lock> lock = project.journal().lock(id);
        if (lock.isEmpty()) {
            Authorization busy = Authorization.refused(id, new Refusal.AlreadyRunning(id));
            return new Acceptance(Optional.empty(), busy, busy);
        }
        try {
            Optional<LedgerEntry> settled = project.accounts().settleAbandoned(id);
            Authorization before = project.check().check(id);
            if (before.mandate().isPresent()) {
                project.accounts().accept(id);
            }
            return new Acceptance(settled, before, project.check().check(id));
        } finally {
            lock.get().close();
        }
    }
}
