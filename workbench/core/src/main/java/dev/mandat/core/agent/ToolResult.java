package dev.mandat.core.agent;

import java.util.OptionalInt;

/**
 * What a tool gave back.
 *
 * @param exitCode a command's; empty for other tools, after a time-out, and where the agent's program does not tell
 */
public record ToolResult(String output, boolean failed, OptionalInt exitCode) {

    public static ToolResult of(String output, boolean failed) {
        return new ToolResult(output, failed, OptionalInt.empty());
    }

    public static ToolResult exited(int code, String output) {
        return new ToolResult(output, code != 0, OptionalInt.of(code));
    }

    /** The output, after the exit code of a command that failed. */
    public String shown() {
        return exitCode.orElse(0) == 0 ? output : ("Exit code " + exitCode.getAsInt() + "\n" + output).strip();
    }
}
