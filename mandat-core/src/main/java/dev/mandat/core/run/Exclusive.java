package dev.mandat.core.run;

import dev.mandat.core.check.Authorization;
import dev.mandat.core.check.Refusal;
import dev.mandat.core.journal.Journal;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lets one process at a time work on a mandate, and one at a time in a working tree. */
final class Exclusive {
    private Exclusive() {}

    /** Does {@code work} under both locks, or else answers with the refusal that says who has them. */
    static <T> T on(Project project, String id, Supplier<T> work, Function<Authorization, T> whenBusy) {
        Optional<Journal.Lock> mandate = project.journal().lock(id);
        if (mandate.isEmpty()) {
            return whenBusy.apply(Authorization.refused(id, new Refusal.AlreadyRunning(id)));
        }
        Optional<Journal.Lock> tree = Optional.empty();
        try {
            tree = project.agentChanges().lock();
            return tree.isPresent() ? work.get() : whenBusy.apply(Authorization.refused(id, new Refusal.TreeInUse()));
        } finally {
            tree.ifPresent(Journal.Lock::close);
            mandate.get().close();
        }
    }
}
