package dev.mandat.fake;

import dev.mandat.core.agent.ToolResult;
import java.time.Duration;

/** Runs the commands of {@code run} steps. */
public interface CommandRunner {
    /** Throws {@link dev.mandat.core.input.Cancelled} on Ctrl-C. */
    ToolResult run(String command, Duration limit);
}
