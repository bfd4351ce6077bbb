package dev.mandat.adapters.claude;

import dev.mandat.adapters.hook.HookEnvironment;
import dev.mandat.adapters.process.StartedProcesses;
import dev.mandat.adapters.process.Subprocess;
import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.AgentGuards;
import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.AgentRequest;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.mandate.StopLimits;
import dev.mandat.core.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;

/** Starts {@code claude -p}, with the caps and hooks of one run. {@code loopRule} also watches the output, in case the hooks are off. */
public record ClaudeCode(
        Subprocess place, List<String> extraArguments, String hookCommand, Function<StopLimits, AgentGuards> loopRule)
        implements AgentRunner {
    private static final String PROGRAM_VARIABLE = "MANDAT_CLAUDE_BIN";

    @Override
    public String tool() {
        return "claude-code";
    }

    @Override
    public AgentReport run(AgentRequest request, Consumer<AgentEvent> events) {
        String run = UUID.randomUUID().toString();
        String named = place.env().getOrDefault(PROGRAM_VARIABLE, "");
        String program = named.isBlank() ? "claude" : named;
        ProcessBuilder builder = place.builder(command(program, request)).redirectErrorStream(true);
        builder.environment().putAll(HookEnvironment.of(run, request.limits()));
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new BadInput(
                    "the agent's program \"" + program + "\" cannot be started",
                    "Install Claude Code, name its program in " + PROGRAM_VARIABLE
                            + ", or try `--agent fake:compliant`.");
        }
        StartedProcesses family = new StartedProcesses(process.toHandle(), HookEnvironment.RUN + "=" + run);
        return new ClaudeSupervisor(process, family, request, loopRule.apply(request.limits()), events).untilTheEnd();
    }

    /** The prompt goes to standard input, since an option such as {@code --allowedTools} would swallow it. */
    private List<String> command(String program, AgentRequest request) {
        Map<String, String> own = new LinkedHashMap<>();
        own.put("--output-format", "stream-json");
        own.put("--max-budget-usd", request.cap().usd().toPlainString());
        own.put("--max-turns", Integer.toString(request.limits().maxTurns()));
        own.put("--settings", HookSettings.forRun(hookCommand));
        for (String argument : extraArguments) {
            if (own.containsKey(argument.split("=", 2)[0]) || argument.equals("--bare")) {
                throw new BadInput(
                        Settings.FILE,
                        argument + " under [agent] would undo one of mandat's own guards",
                        "Remove it. Caps belong in the mandate, and settings in " + HookSettings.FILE + ".");
            }
        }
        List<String> command = new ArrayList<>(List.of(program, "-p", "--verbose"));
        own.forEach((option, value) -> command.addAll(List.of(option, value)));
        command.addAll(extraArguments);
        return command;
    }
}
