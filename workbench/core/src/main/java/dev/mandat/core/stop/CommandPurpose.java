package dev.mandat.core.stop;

import dev.mandat.core.port.Port;

/**
 * What a command line is for.
 *
 * @param work its programs without pauses, {@code cd} and output filters: what makes two lines the same command
 * @param waits whether it waits on purpose
 * @param onlyLooks whether it only shows what is there, so that an error in its output is not its own
 * @param asks whether its last program answers "no" with exit code 1
 * @param exitCodeHidden whether something runs after the work, and gives the line its exit code
 * @param asksServer whether it is an HTTP client
 */
public record CommandPurpose(
        String work, boolean waits, boolean onlyLooks, boolean asks, boolean exitCodeHidden, boolean asksServer) {

    /** Tells it from the line alone. */
    @Port
    public interface Reader {
        CommandPurpose of(String line);
    }
}
