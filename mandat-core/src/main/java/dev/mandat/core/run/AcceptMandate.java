package dev.mandat.core.run;

import dev.mandat.core.check.Authorization;
import dev.mandat.core.ledger.LedgerEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A human takes a mandate, its ledger and what agents changed under it, as they now stand. */
public final class AcceptMandate {
    private final Project project;

    public AcceptMandate(Project project) {
        this.project = project;
    }

    /**
     * How the mandate stood just before and just after.
     *
     * @param settled the runs that had never ended properly, and are now charged
     * @param saved what such a run changed of a person's uncommitted work
     * @param files the agents' changes that are now the human's
     */
    public record Acceptance(
            List<LedgerEntry> settled,
            Optional<SavedWork> saved,
            List<String> files,
            Authorization before,
            Authorization after) {
        public boolean taken() {
            return before.mandate().isPresent() || !files.isEmpty();
        }
    }

    public Acceptance accept(String id) {
        return Exclusive.on(
                project,
                id,
                () -> acceptAlone(id),
                busy -> new Acceptance(List.of(), Optional.empty(), List.of(), busy, busy));
    }

    private Acceptance acceptAlone(String id) {
        ChangeTracker tracker = new ChangeTracker(project);
        List<LedgerEntry> settled = new ArrayList<>();
        project.accounts().settleAbandoned(id).ifPresent(settled::add);
        Optional<SavedWork> saved = tracker.finishAbandoned(settled::add);
        Authorization before = project.check().check(id);
        List<String> files = tracker.accept(id);
        if (before.mandate().isPresent()) {
            project.accounts().accept(id);
        }
        return new Acceptance(settled, saved, files, before, project.check().check(id));
    }
}
