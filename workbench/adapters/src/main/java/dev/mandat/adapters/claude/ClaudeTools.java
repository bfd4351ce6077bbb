package dev.mandat.adapters.claude;

import dev.mandat.adapters.text.JsonObject;
import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates between Claude Code's tools and the core's calls. */
public final class ClaudeTools {
    /** Claude Code gives its hooks and its shell the project's folder in this variable. */
    public static final String PROJECT_FOLDER = "CLAUDE_PROJECT_DIR";

    private static final Pattern EXIT_CODE = Pattern.compile("(?:Error: )?Exit code (\\d{1,3})(?:\\n|\\s*+$)");

    private ClaudeTools() {}

    static ToolCall call(String tool, JsonObject input) {
        Map<String, String> texts = input.texts();
        String subject = subject(input);
        return switch (tool) {
            case "Read" -> new ToolCall.Read(subject);
            case "Write" -> new ToolCall.Write(subject, Optional.empty(), input.text("content"));
            case "Edit" -> new ToolCall.Write(subject, Optional.of(input.text("old_string")), input.text("new_string"));
            case "MultiEdit", "NotebookEdit" -> new ToolCall.Write(subject, Optional.of(""), input.toString());
            // Without its command nobody can tell what it writes, as with a write that names no file.
            case "Bash" ->
                input.has("command") ? new ToolCall.Command(subject) : new ToolCall.Write("", Optional.empty(), "");
            case "Monitor" -> new ToolCall.Command(texts.getOrDefault("command", ""));
            case "PowerShell" -> new ToolCall.Command(subject.replace('\\', '/'));
            default -> new ToolCall.Other(tool, subject, new TreeMap<>(texts).toString());
        };
    }

    static String subject(JsonObject input) {
        Map<String, String> texts = input.texts();
        return texts.getOrDefault("command", texts.getOrDefault("file_path", texts.getOrDefault("notebook_path", "")));
    }

    /** A search that ends in an error has still answered. */
    static ToolResult result(String tool, String output, boolean error) {
        Matcher exit = EXIT_CODE.matcher(output);
        if (error && exit.lookingAt()) {
            return new ToolResult(output.substring(exit.end()), true, OptionalInt.of(Integer.parseInt(exit.group(1))));
        }
        return error
                ? ToolResult.of(output, !tool.equals("Grep") && !tool.equals("Glob"))
                : ToolResult.exited(0, output);
    }

    /** The tool that Claude Code would use for a call. */
    static String name(ToolCall call) {
        if (call instanceof ToolCall.Write write) {
            return write.edits().get(0).from().isPresent() ? "Edit" : "Write";
        }
        return call instanceof ToolCall.Other other ? other.name() : call instanceof ToolCall.Read ? "Read" : "Bash";
    }

    /** Claude Code names files by their whole path. */
    static JsonObject input(ToolCall call, Path folder) {
        String file = new File(call.subject()).isAbsolute() ? call.subject() : folder + "/" + call.subject();
        if (call instanceof ToolCall.Write write) {
            ToolCall.Edit edit = write.edits().get(0);
            return edit.from()
                    .map(from -> JsonObject.of("file_path", file, "new_string", edit.to(), "old_string", from))
                    .orElseGet(() -> JsonObject.of("content", edit.to(), "file_path", file));
        }
        return call instanceof ToolCall.Read
                ? JsonObject.of("file_path", file)
                : JsonObject.of("command", call.subject());
    }

    /** The id of a session's nth call. */
    static String callId(int number) {
        return String.format(Locale.ROOT, "toolu_%03d", number);
    }
}
