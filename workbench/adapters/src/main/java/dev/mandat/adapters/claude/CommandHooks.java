package dev.mandat.adapters.claude;

import dev.mandat.adapters.process.Subprocess;
import dev.mandat.adapters.text.JsonObject;
import dev.mandat.core.agent.AgentGuards;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Fires command hooks as Claude Code does, for the fake agent when it stands in for that program. */
public final class CommandHooks implements AgentGuards {
    private static final int BLOCKS = 2;

    private final List<HookSettings.Hook> hooks = new ArrayList<>();
    private final Subprocess process;
    private final String session;
    private int calls;

    /** Of the {@code settings}, the last outranks the others. */
    public CommandHooks(List<HookSettings> settings, Path folder, Map<String, String> env, String session) {
        Map<String, String> own = new HashMap<>(env);
        own.put(ClaudeTools.PROJECT_FOLDER, folder.toString());
        own.put(HookAnswer.FAKE_AGENT, "1");
        this.process = new Subprocess(folder, own);
        this.session = session;
        if (!settings.stream().flatMap(each -> each.disablesHooks().stream()).reduce(false, (first, last) -> last)) {
            settings.forEach(each -> hooks.addAll(each.hooks()));
        }
    }

    public Optional<Ruling> atPrompt(String prompt) {
        return fire(HookEvent.PROMPT, "", JsonObject.of("prompt", prompt));
    }

    @Override
    public Optional<Ruling> before(ToolCall call) {
        calls++;
        return fire(HookEvent.BEFORE, ClaudeTools.name(call), about(call));
    }

    @Override
    public Optional<Ruling> after(ToolCall call, ToolResult result) {
        JsonObject event = about(call);
        if (result.failed()) {
            event.and("error", result.shown()).and("is_interrupt", false);
            return fire(HookEvent.AFTER_FAILURE, ClaudeTools.name(call), event);
        }
        event.and(
                "tool_response",
                call instanceof ToolCall.Command
                        ? JsonObject.of("stdout", result.output(), "stderr", "", "interrupted", false)
                        : JsonObject.of("content", result.output()));
        return fire(HookEvent.AFTER, ClaudeTools.name(call), event);
    }

    @Override
    public Optional<Ruling> atStop(String lastMessage, boolean sentBackBefore) {
        return fire(
                HookEvent.STOP,
                "",
                JsonObject.of("stop_hook_active", sentBackBefore, "last_assistant_message", lastMessage));
    }

    private JsonObject about(ToolCall call) {
        return JsonObject.of(
                "tool_name",
                ClaudeTools.name(call),
                "tool_input",
                ClaudeTools.input(call, process.folder()),
                "tool_use_id",
                ClaudeTools.callId(calls));
    }

    /** Every matching hook runs, the same command only once, and the sternest answer stands. */
    private Optional<Ruling> fire(String name, String tool, JsonObject details) {
        JsonObject event =
                JsonObject.of("session_id", session, "cwd", process.folder().toString(), "hook_event_name", name);
        event.fields().putAll(details.fields());
        Set<String> fired = new HashSet<>();
        List<Ruling> rulings = new ArrayList<>();
        for (HookSettings.Hook hook : hooks) {
            if (hook.event().equals(name) && hook.matches(tool) && fired.add(hook.command())) {
                answer(name, process.converse(hook.command(), event + "\n", hook.timeout()))
                        .ifPresent(rulings::add);
            }
        }
        return rulings.stream().max(Comparator.comparing(Ruling::kind));
    }

    /** A hook that crashes or runs out of time lets the call through. */
    private static Optional<Ruling> answer(String event, Subprocess.Result result) {
        if (result.exit().equals(OptionalInt.of(BLOCKS))) {
            return Optional.of(HookAnswer.blocking(event, result.errors()));
        }
        return result.succeeded()
                ? JsonObject.parse(result.output()).flatMap(json -> HookAnswer.read(event, json))
                : Optional.empty();
    }
}
