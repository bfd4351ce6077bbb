package dev.mandat.core.agent;

import java.util.Map;

/**
 * One use of a tool, under Claude Code's names.
 *
 * @param input the arguments; a value that is not a string is kept as its JSON text
 */
public record ToolCall(String tool, Map<String, String> input) {
    public static ToolCall read(String file) {
        return new ToolCall("Read", Map.of("file_path", file));
    }

    public static ToolCall write(String file, String content) {
        return new ToolCall("Write", Map.of("file_path", file, "content", content));
    }

    public static ToolCall edit(String file, String from, String to) {
        return new ToolCall("Edit", Map.of("file_path", file, "old_string", from, "new_string", to));
    }

    public static ToolCall bash(String command) {
        return new ToolCall("Bash", Map.of("command", command));
    }

    public boolean writesFile() {
        return tool.equals("Write") || tool.equals("Edit") || tool.equals("MultiEdit") || tool.equals("NotebookEdit");
    }

    public boolean runsCommand() {
        return tool.equals("Bash") || tool.equals("Monitor") || tool.equals("PowerShell");
    }

    /** The command as a POSIX shell would read it: in PowerShell a backslash separates folders. */
    public String commandLine() {
        String command = input.getOrDefault("command", "");
        return tool.equals("PowerShell") ? command.replace('\\', '/') : command;
    }

    /** The command or the file that the call is about, or nothing. */
    public String subject() {
        return input.getOrDefault("command", input.getOrDefault("file_path", input.getOrDefault("notebook_path", "")));
    }
}
