package dev.mandat.workbench.run;

import dev.mandat.adapters.claude.ClaudeCode;
import dev.mandat.adapters.process.Subprocess;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.settings.Settings;
import dev.mandat.fake.FakeAgent;
import dev.mandat.fake.Script;
import dev.mandat.fake.Scripts;
import dev.mandat.fake.Shell;
import dev.mandat.fake.Workplace;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.hook.Guards;
import dev.mandat.workbench.hook.OwnCommand;
import java.nio.file.Path;
import java.util.Set;

/** The agents that a run can start. */
public final class Agents {
    private static final String FAKE = "fake:";

    private Agents() {}

    static AgentRunner named(String name, Path root, Session session) {
        Settings settings = SettingsFile.read(root);
        if (name.equals("claude")) {
            return claude(root, settings, session);
        }
        if (!name.startsWith(FAKE)) {
            throw new BadInput(
                    "unknown agent \"" + name + "\"",
                    "Use claude, fake:FILE, or fake: with one of " + String.join(", ", Scripts.names()) + ".");
        }
        Script script = Scripts.load(name.substring(FAKE.length()), session.folder());
        return fake(
                script,
                new Workplace(root, shell(new Subprocess(root, session.env())), session.env()),
                settings,
                Layer.ALL);
    }

    public static AgentRunner claude(Path root, Settings settings, Session session) {
        return new ClaudeCode(
                new Subprocess(root, session.env()),
                settings.agentArgs(),
                OwnCommand.hook(),
                limits -> Guards.inProcess(root, settings, limits, Set.of(Layer.LOOP)));
    }

    public static AgentRunner fake(Script script, Workplace workplace, Settings settings, Set<Layer> layers) {
        return new FakeAgent(script, workplace, limits -> Guards.inProcess(workplace.root(), settings, limits, layers));
    }

    /** A real shell, answering as Claude Code's Bash tool does. */
    public static Shell shell(Subprocess process) {
        return (command, limit) -> {
            Subprocess.Result result = process.shell(command, limit);
            if (result.succeeded()) {
                return new ToolResult(result.output(), false);
            }
            String how =
                    result.exit().isPresent() ? "Exit code " + result.exit().getAsInt() : "Command timed out";
            return new ToolResult((how + "\n" + result.output()).strip(), true);
        };
    }
}
