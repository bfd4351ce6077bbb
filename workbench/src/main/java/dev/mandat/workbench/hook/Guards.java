package dev.mandat.workbench.hook;

import dev.mandat.adapters.handoff.HandoffParser;
import dev.mandat.adapters.hook.LocalDisk;
import dev.mandat.adapters.mandate.TomlMandates;
import dev.mandat.core.agent.AgentGuards;
import dev.mandat.core.guard.LayeredGuards;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.mandate.StopLimits;
import dev.mandat.core.protect.Territory;
import dev.mandat.core.protect.WritePolicy;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.stop.LoopRule;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Wires the guards to a repository on disk. */
public final class Guards {
    private Guards() {}

    /** For an agent whose calls all pass through this process. They may name files from the root. */
    public static AgentGuards inProcess(Path root, Settings settings, StopLimits limits, Set<Layer> layers) {
        List<String> namedTests = MandateRepository.testFilesOf(new TomlMandates(root).approved());
        WritePolicy policy = policy(new LocalDisk(root, Map.of()), root, root, () -> settings, () -> namedTests);
        return new LayeredGuards(policy, new LoopRule(limits), new HandoffParser(), layers);
    }

    static WritePolicy policy(
            LocalDisk disk, Path root, Path folder, Supplier<Settings> settings, Supplier<List<String>> namedTests) {
        Path journal = disk.ownFolder().orElse(root.resolve(".git/mandat"));
        return new WritePolicy(
                new Territory(disk, LocalDisk.name(root), LocalDisk.name(journal), settings, namedTests),
                LocalDisk.name(folder));
    }
}
