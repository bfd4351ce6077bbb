package dev.mandat.core.run;

import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.check.Authorization;
import dev.mandat.core.check.Refusal;
import dev.mandat.core.handoff.HandoffReader;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.protect.ProtectedPaths;
import dev.mandat.core.tree.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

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
        return Exclusive.on(project, id, () -> runAlone(id, request, agent, observer), RunOutcome.Refused::new);
    }

    private RunOutcome runAlone(String id, Supplier<String> request, AgentRunner agent, RunObserver observer) {
        ChangeTracker tracker = new ChangeTracker(project);
        project.accounts().settleAbandoned(id).ifPresent(observer::settled);
        tracker.finishAbandoned(observer::settled).ifPresent(observer::saved);
        List<LedgerEntry> restored = project.accounts().restore(id);
        if (!restored.isEmpty()) {
            observer.restored(restored);
        }
        Authorization authorization = project.check().check(id);
        if (!authorization.granted()) {
            return new RunOutcome.Refused(authorization);
        }
        ChangeTracker.Start start = tracker.start();
        List<Refusal> unsafe = changedSettings(start);
        if (!unsafe.isEmpty()) {
            return new RunOutcome.Refused(
                    new Authorization(id, authorization.mandate(), authorization.standing(), unsafe));
        }
        project.ledgers().requireWritable(id);
        return new Run(project, authorization, start, runIds.get(), observer)
                .play(request.get(), agent, handoffs, layers);
    }

    /** The agent's program and its hooks read these files themselves, so the only safe run is none. */
    private static List<Refusal> changedSettings(ChangeTracker.Start start) {
        Revision files = start.snapshot().files();
        List<Refusal> refusals = new ArrayList<>();
        start.earlier().present().forEach((file, edit) -> {
            boolean settings = Stream.concat(Stream.of(file), files.aliasesOf(file).stream())
                    .anyMatch(ProtectedPaths::isSettings);
            if (settings && !files.version(file).equals(edit.before())) {
                refusals.add(new Refusal.SettingsChangedByAgent(file, edit.mandate()));
            }
        });
        return refusals;
    }
}
