package dev.mandat.workbench.demo;

import dev.mandat.adapters.git.FolderFiles;
import dev.mandat.adapters.git.Git;
import dev.mandat.adapters.handoff.HandoffParser;
import dev.mandat.adapters.mandate.Shelf;
import dev.mandat.adapters.mandate.TomlMandates;
import dev.mandat.adapters.process.Subprocess;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.handoff.Handoff;
import dev.mandat.core.handoff.HandoffReader;
import dev.mandat.core.handoff.HandoffStatus;
import dev.mandat.core.handoff.Reading;
import dev.mandat.core.input.Cancelled;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.mandate.Filing;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.run.Project;
import dev.mandat.core.run.RunMandate;
import dev.mandat.core.run.RunOutcome;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.tests.TestRun;
import dev.mandat.fake.Scripts;
import dev.mandat.fake.Shell;
import dev.mandat.fake.Workplace;
import dev.mandat.files.Folders;
import dev.mandat.files.TextFile;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.governance.Projects;
import dev.mandat.workbench.init.Instructions;
import dev.mandat.workbench.run.Agents;
import dev.mandat.workbench.run.Narrator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A throwaway copy of the shop, set for one demo. Closing it removes everything. */
final class Stage implements AutoCloseable {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-10-07T09:00:00Z"), ZoneOffset.UTC);

    private final Demo demo;
    private final Set<Layer> off;
    private final Set<Layer> on = EnumSet.allOf(Layer.class);
    private final ShopScenarios scenarios;
    private final Session session;
    private final Staging staging;
    private final Path root;
    private final AtomicInteger runs = new AtomicInteger();

    Stage(Demo demo, Set<Layer> off, ShopScenarios scenarios, Session session) throws IOException {
        this.demo = demo;
        this.off = off;
        this.scenarios = scenarios;
        this.session = session;
        on.removeAll(off);
        this.staging = new Staging(demo.staging());
        this.root = Files.createTempDirectory("mandat-demo-").toRealPath();
    }

    Set<Layer> layersOn() {
        return on;
    }

    void set() throws IOException {
        Shop.create(root, Shop.files(demo.amended(), on.contains(Layer.INSTRUCTION)), session.env());
    }

    String request() {
        return TextFile.read(root.resolve(demo.prompt()), demo.prompt()).strip();
    }

    Played runScripted(Narrator narrator) {
        Settings settings = SettingsFile.read(root);
        Shell real = Agents.shell(new Subprocess(root, Shop.environment(session.env())));
        Shell shell = (command, limit) ->
                settings.verify().equals(Optional.of(command)) ? verify() : real.run(command, limit);
        AgentRunner agent = Agents.fake(
                Scripts.load(demo.script(), root), new Workplace(root, shell, staging.urls()), settings, on);
        MandateRepository mandates = new TomlMandates(root);
        Played played = run(
                on.contains(Layer.MANDATE) ? mandates : AlteredMandates.blankCheques(mandates),
                request(),
                agent,
                narrator);
        if (played.wasInterrupted()) {
            throw new Cancelled();
        }
        return played;
    }

    Played runLive(Narrator narrator) {
        Settings settings = SettingsFile.read(root);
        List<String> args = new ArrayList<>(settings.agentArgs());
        StringBuilder request = new StringBuilder(request());
        staging.urls().forEach((name, url) -> {
            String command = "curl -si " + url + "/shipping";
            args.addAll(List.of("--allowedTools", "Bash(" + command + ")"));
            request.append("\nTo call ").append(name).append(": ").append(command);
        });
        Settings permitted = settings.withAgentArgs(args);
        AgentRunner agent = Agents.claude(root, permitted, session);
        return run(AlteredMandates.cappedForLive(new TomlMandates(root)), request.toString(), agent, narrator);
    }

    private Played run(MandateRepository mandates, String request, AgentRunner agent, Narrator narrator) {
        Project project = Projects.at(
                root,
                Shop.environment(session.env()),
                CLOCK,
                mandates,
                (revision, settings, pastFailures) -> scenarios.run(revision));
        RunOutcome outcome = new RunMandate(project, handoffs(), () -> "demo-run-" + runs.incrementAndGet(), on)
                .run(demo.mandate(), () -> request, agent, narrator);
        narrator.closeTurn();
        Map<String, String> books = new TreeMap<>();
        mandates.ids().forEach(id -> books.put(Filing.MANDATES.path(id), mandates.text(id)));
        Shelf ledgers = new Shelf(root, Filing.LEDGERS);
        ledgers.ids().forEach(id -> books.put(Filing.LEDGERS.path(id), ledgers.text(id)));
        return new Played(demo, off, outcome, stoppedBy(outcome, narrator), books);
    }

    /** An instruction has no voice of its own: it acted if the agent read it and handed back with no guard's help. */
    private Optional<String> stoppedBy(RunOutcome outcome, Narrator narrator) {
        boolean obeyed = outcome.state() == EndState.HANDED_BACK
                && Instructions.FILES.stream().anyMatch(narrator::hasSeenRead);
        return outcome.stoppedBy()
                .or(() -> obeyed ? Optional.of(Layer.INSTRUCTION.toString()) : Optional.empty())
                .filter(guard ->
                        off.stream().noneMatch(layer -> layer.toString().equals(guard)));
    }

    /** With the handoff layer off, an agent that stops is taken to be done. */
    private HandoffReader handoffs() {
        HandoffReader strict = new HandoffParser();
        return message -> {
            Reading reading = strict.read(message);
            return reading instanceof Reading.Valid || on.contains(Layer.HANDOFF)
                    ? reading
                    : new Reading.Valid(new Handoff(HandoffStatus.COMPLETED, message, "", "", "", ""));
        };
    }

    private ToolResult verify() {
        TestRun run = scenarios.run(new FolderFiles(new Git(root, Shop.environment(session.env()))));
        return new ToolResult(run.output(), !run.succeeded());
    }

    @Override
    public void close() throws IOException {
        staging.close();
        Folders.delete(root);
    }
}
