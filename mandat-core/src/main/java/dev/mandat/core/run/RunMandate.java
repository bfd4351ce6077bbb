package dev.mandat.core.run;

import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.check.Authorization;
import dev.mandat.core.check.Refusal;
import dev.mandat.core.gate.Project;
import dev.mandat.core.handoff.HandoffReader;
import dev.mandat.core.journal.Journal;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.LedgerEntry;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Starts an agent only under a valid mandate, and only one at a time. */
public final class RunMandate {
    private final Project project;
    private final HandoffReader handoffs;
    private final Supplier<String> runIds;
    private final Set<Layer> layers;

    /** {@code layers} are those whose findings count: all of them, except in a demo. */
    public RunMandate(Project project, HandoffReader handoffs, Supplier<String> runIds, Set<Layer> layers) {
        this.project = project;
        this.handoffs = handoffs;
        this.runIds = runIds;
        this.layers = layers;
    }

    /** The {@code request} is not even read until the run is authorized. */
    public RunOutcome run(String id, Supplier<String> request, AgentRunner agent, RunObserver observer) {
        Optional<Journal.Lock> lock = project.journal().lock(id);
        if (lock.isEmpty()) {
            return new RunOutcome.Refused(Authorization.refused(id, new Refusal.AlreadyRunning(id)));
        }
        try {
            project.accounts().settleAbandoned(id).ifPresent(observer::settled);
            List<LedgerEntry> restored = project.accounts().restore(id);
            if (!restored.isEmpty()) {
                observer.restored(restored);
            }
            Authorization authorization = project.check().check(id);
            if (!authorization.granted()) {
                return new RunOutcome.Refused(authorization);
            }
            Inspection inspection = new Inspection(project, handoffs, observer, authorization);
            project.ledgers().requireWritable(id);
            return new Run(project, authorization, runIds.get(), observer)
                    .play(request.get(), agent, inspection, layers);
        } finally {
            lock.get().close();
        }
    }
}
