package dev.mandat.adapters.claude;

import dev.mandat.adapters.text.JsonObject;
import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.input.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** What Claude Code writes to a hook's standard input. */
public record HookEvent(JsonObject json) {
    public static final String BEFORE = "PreToolUse";
    public static final String AFTER = "PostToolUse";
    public static final String AFTER_FAILURE = "PostToolUseFailure";
    public static final String PROMPT = "UserPromptSubmit";
    public static final String STOP = "Stop";
    public static final List<String> ALL = List.of(BEFORE, AFTER, AFTER_FAILURE, PROMPT, STOP);

    private static final int MAX_MEGABYTES = 16;

    public static HookEvent read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes((MAX_MEGABYTES << 20) + 1);
        if (bytes.length > MAX_MEGABYTES << 20) {
            throw new BadInput("the event is over the limit of " + MAX_MEGABYTES + " MiB", "Make a smaller call.");
        }
        HookEvent event = new HookEvent(JsonObject.parse(bytes).orElse(JsonObject.of()));
        if (event.name().equals(BEFORE) && event.json.text("tool_name").isEmpty()) {
            throw new BadInput(
                    "the event is no JSON object with a hook_event_name and a tool_name",
                    "`mandat hook` reads one Claude Code hook event from standard input.");
        }
        return event;
    }

    /** An event with no name gets the strictest treatment. */
    public String name() {
        return json.text("hook_event_name").isEmpty() ? BEFORE : json.text("hook_event_name");
    }

    public String session() {
        return json.text("session_id");
    }

    public String folder() {
        return json.text("cwd");
    }

    /** The same for two hooks that see this event. */
    public String id() {
        return name() + (json.has("tool_use_id") ? json.text("tool_use_id") : Long.toString(System.nanoTime()));
    }

    public ToolCall call() {
        return ClaudeTools.call(json.text("tool_name"), json.object("tool_input"));
    }

    public ToolResult result() {
        if (name().equals(AFTER_FAILURE)) {
            return ClaudeTools.result(json.text("tool_name"), json.text("error"), true);
        }
        JsonObject response = json.object("tool_response");
        return ToolResult.exited(
                0,
                response.has("stdout")
                        ? (response.text("stdout") + "\n" + response.text("stderr")).strip()
                        : json.text("tool_response") + response);
    }

    public Optional<String> lastMessage() {
        return json.has("last_assistant_message") ? Optional.of(json.text("last_assistant_message")) : Optional.empty();
    }

    public boolean sentBackBefore() {
        return json.flag("stop_hook_active");
    }
}
