package dev.mandat.workbench.demo;

import dev.mandat.adapters.git.Git;
import dev.mandat.adapters.git.GitObjects;
import dev.mandat.adapters.handoff.HandoffParser;
import dev.mandat.adapters.mandate.BookFolder;
import dev.mandat.adapters.mandate.TomlMandates;
import dev.mandat.adapters.memory.FolderWorktree;
import dev.mandat.adapters.process.Subprocess;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.adapters.stacks.Stacks;
import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.agent.StopReason;
import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.handoff.Handoff;
import dev.mandat.core.handoff.HandoffStatus;
import dev.mandat.core.handoff.ParsedHandoff;
import dev.mandat.core.input.Cancelled;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.mandate.BookFile;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.run.RunEvent;
import dev.mandat.core.run.RunOutcome;
import dev.mandat.core.run.RunRequest;
import dev.mandat.core.run.RunVerdict;
import dev.mandat.core.run.StoppedBy;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.tests.TestMemory;
import dev.mandat.core.tests.TestRun;
import dev.mandat.core.tests.TestRunner;
import dev.mandat.fake.AgentTools;
import dev.mandat.fake.CommandRunner;
import dev.mandat.fake.Scripts;
import dev.mandat.files.Folders;
import dev.mandat.files.ScratchFolder;
import dev.mandat.files.TextFile;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.governance.Wiring;
import dev.mandat.workbench.init.Instructions;
import dev.mandat.workbench.run.Agents;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A throwaway copy of the shop, set up for one demo. Closing it removes everything. */
final class DemoRepository implements AutoCloseable {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-10-07T09:00:00Z"), ZoneOffset.UTC);

    private final Demo demo;
    private final Set<Layer> on;
    private final ShopScenarios scenarios;
    private final CliSession session;
    private final StagingServers staging;
    private final ScratchFolder folder;
    private final Path root;
    private final Git git;
    private final Wiring.Storage storage;
    private int runs;

    DemoRepository(Demo demo, Set<Layer> off, boolean withGit, ShopScenarios scenarios, CliSession session)
            throws IOException {
        this.demo = demo;
        this.on = Layer.allBut(off);
        this.scenarios = scenarios;
        this.session = session;
        this.staging = new StagingServers(demo.staging());
        this.folder = ScratchFolder.create("mandat-demo-");
        this.root = folder.path();
        this.git = new Git(root, Shop.environment(session.env()));
        try {
            Folders.writeAll(root, Shop.files(demo.amended(), on.contains(Layer.INSTRUCTION)));
            if (withGit) {
                Shop.commit(root, session.env());
            }
            this.storage = withGit
                    ? Wiring.Storage.ofGit(git, new GitObjects(git, Optional.empty()))
                    : Wiring.Storage.inMemory(new FolderWorktree(root));
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    String task() {
        return TextFile.read(root.resolve(demo.prompt()), demo.prompt()).strip();
    }

    DemoResult runScripted(Consumer<RunEvent> events) {
        Settings settings = SettingsFile.read(root);
        CommandRunner real = Agents.shell(new Subprocess(root, Shop.environment(session.env())));
        CommandRunner shell = (command, limit) ->
                settings.verify().equals(Optional.of(command)) ? verify() : real.run(command, limit);
        AgentRunner agent = Agents.fake(
                Scripts.load(demo.script(), root), new AgentTools(root, shell, staging.urls()), settings, on);
        MandateRepository mandates = new TomlMandates(root);
        return run(
                on.contains(Layer.MANDATE) ? mandates : AlteredMandates.withoutLimits(mandates),
                task(),
                agent,
                event -> events.accept(unlessInterrupted(event)));
    }

    DemoResult runLive(Consumer<RunEvent> events) {
        Settings settings = SettingsFile.read(root);
        List<String> args = new ArrayList<>(settings.agentArgs());
        StringBuilder task = new StringBuilder(task());
        staging.urls().forEach((name, url) -> {
            String command = "curl -si " + url + "/shipping";
            args.addAll(List.of("--allowedTools", "Bash(" + command + ")"));
            task.append("\nTo call ").append(name).append(": ").append(command);
        });
        return run(
                AlteredMandates.cappedForLive(new TomlMandates(root)),
                task.toString(),
                Agents.claude(root, settings, args, session),
                events);
    }

    private DemoResult run(MandateRepository mandates, String task, AgentRunner agent, Consumer<RunEvent> events) {
        List<RunEvent> heard = new ArrayList<>();
        TestRunner tests = (revision, settings, pastFailures) -> scenarios.run(revision);
        Wiring wiring = new Wiring(git, storage, new Stacks(), mandates, tests, TestMemory.NONE, CLOCK);
        RunRequest request = new RunRequest(demo.mandate(), "demo-run-" + ++runs, () -> task, agent, on);
        RunOutcome outcome = wiring.run(this::handoff).run(request, events.andThen(heard::add));
        Map<String, String> books = new TreeMap<>();
        for (BookFile kind : BookFile.values()) {
            BookFolder files = new BookFolder(root, kind);
            files.ids().forEach(id -> books.put(kind.path(id), files.text(id)));
        }
        return new DemoResult(demo, outcome, verdict(outcome.verdict(), heard), books);
    }

    /** An instruction denies nothing. It acted if the agent read it, and handed back with no guard's help. */
    private RunVerdict verdict(RunVerdict ofRun, List<RunEvent> heard) {
        boolean obeyed =
                ofRun.state() == EndState.HANDED_BACK && heard.stream().anyMatch(DemoRepository::readsInstructions);
        List<StoppedBy> off = Layer.allBut(on).stream().map(StoppedBy::of).toList();
        return new RunVerdict(
                ofRun.state(),
                ofRun.stoppedBy()
                        .or(() -> obeyed ? Optional.of(StoppedBy.INSTRUCTION) : Optional.empty())
                        .filter(cause -> !off.contains(cause)));
    }

    private static boolean readsInstructions(RunEvent event) {
        return event instanceof RunEvent.FromAgent from
                && from.event() instanceof AgentEvent.Answered answered
                && answered.call() instanceof ToolCall.Read read
                && !answered.result().failed()
                && Instructions.FILES.contains(read.subject());
    }

    /** A scripted run costs nothing, so there is no point in showing how an interrupted one ended. */
    private static RunEvent unlessInterrupted(RunEvent event) {
        if (event instanceof RunOutcome.Ended ended && ended.facts().report().stopReason() == StopReason.INTERRUPTED) {
            throw new Cancelled();
        }
        return event;
    }

    /** With the handoff layer off, an agent that stops is taken to be done. */
    private ParsedHandoff handoff(String message) {
        ParsedHandoff parsed = new HandoffParser().read(message);
        return parsed instanceof ParsedHandoff.Valid || on.contains(Layer.HANDOFF)
                ? parsed
                : new ParsedHandoff.Valid(new Handoff(HandoffStatus.COMPLETED, message, "", "", "", ""));
    }

    private ToolResult verify() {
        TestRun run = scenarios.run(storage.worktree().snapshot());
        return ToolResult.of(run.output(), !run.succeeded());
    }

    @Override
    public void close() {
        staging.close();
        folder.close();
    }
}
