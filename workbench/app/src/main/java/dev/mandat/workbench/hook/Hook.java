package dev.mandat.workbench.hook;

import dev.mandat.adapters.claude.ClaudeTools;
import dev.mandat.adapters.claude.HookEvent;
import dev.mandat.adapters.git.Git;
import dev.mandat.adapters.hook.HookEnvironment;
import dev.mandat.adapters.hook.LocalDisk;
import dev.mandat.adapters.hook.SessionLog;
import dev.mandat.adapters.hook.SettingsCache;
import dev.mandat.adapters.mandate.TomlMandates;
import dev.mandat.adapters.settings.RootFinder;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.core.agent.AgentGuards;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.protect.ProtectedTree;
import dev.mandat.core.settings.Settings;
import dev.mandat.files.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts one event to the guards of the repository that it is about. */
final class Hook {
    private final HookEvent event;
    private final Map<String, String> env;
    private final Path folder;
    private final Path root;
    private final Path nearest;

    /** An agent can leave its project, or make a {@code mandates/} of its own, so the project's folder comes first. */
    Hook(HookEvent event, Optional<Path> given, Path started, Map<String, String> env) {
        this.event = event;
        this.env = env;
        this.folder = started.resolve(event.folder());
        Optional<Path> around = RootFinder.find(folder);
        Optional<Path> project = env.containsKey(ClaudeTools.PROJECT_FOLDER)
                ? RootFinder.find(started.resolve(env.get(ClaudeTools.PROJECT_FOLDER)))
                : Optional.empty();
        this.root = given.or(() -> project)
                .or(() -> around)
                .or(() -> RootFinder.find(started))
                .or(() -> Folders.upward(folder, Git::isTop))
                .orElse(folder);
        this.nearest = around.orElse(root);
    }

    Optional<Ruling> ruling() {
        Optional<Path> own = new LocalDisk(root, env).ownFolder();
        Path sessions = own.isPresent()
                ? own.get().resolve("sessions")
                : Path.of(System.getProperty("java.io.tmpdir"), "mandat-sessions-" + System.getProperty("user.name"));
        SessionLog log =
                new SessionLog(sessions, event.session(), event.id(), event.call(), HookEnvironment.limits(env));
        AgentGuards guards = guards(root, log, Layer.ALL);
        switch (event.name()) {
            case HookEvent.BEFORE -> {
                Optional<Ruling> objection = guards.before(event.call());
                return objection.isPresent() || nearest.equals(root)
                        ? objection
                        : guards(nearest, log, Set.of(Layer.HOOK)).before(event.call());
            }
            case HookEvent.AFTER, HookEvent.AFTER_FAILURE -> {
                return event.session().isEmpty() ? Optional.empty() : guards.after(event.call(), event.result());
            }
            case HookEvent.STOP -> {
                // An answer to a question is no ending of work.
                boolean chat = !env.containsKey(HookEnvironment.RUN) && log.onlyTalked();
                return chat
                        ? Optional.empty()
                        : event.lastMessage().flatMap(last -> guards.atStop(last, event.sentBackBefore()));
            }
            case HookEvent.PROMPT -> log.restart();
            default -> {}
        }
        return Optional.empty();
    }

    private AgentGuards guards(Path top, SessionLog log, Set<Layer> layers) {
        LocalDisk disk = GuardWiring.disk(top, env);
        ProtectedTree tree = GuardWiring.tree(disk, top, () -> settings(top, disk), () -> namedTests(top, disk));
        return GuardWiring.guards(tree, folder, log, layers);
    }

    private static List<String> namedTests(Path top, LocalDisk disk) {
        Optional<Path> own = disk.ownFolder();
        return own.isPresent()
                ? SettingsCache.namedTests(top, own.get())
                : MandateRepository.testFilesOf(new TomlMandates(top).approved());
    }

    private static Settings settings(Path top, LocalDisk disk) {
        Optional<Path> own = disk.ownFolder();
        return own.isPresent() ? SettingsCache.read(top, own.get()) : SettingsFile.read(top);
    }
}
