package dev.mandat.core.stop;

import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.input.Words;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * All that the loop rule keeps of a call. It holds digests and no output, so it is small and can be stored.
 *
 * @param command what was asked
 * @param result what was learned: equal for two results that differ only in noise
 * @param waited whether the call itself waits on purpose
 */
public record Step(Kind kind, long command, long result, boolean waited) {
    /** Masking a long success is slow, and what is polled is short. */
    private static final int LONGEST_POLL = 2000;

    private static final Pattern BARE_FIGURE = Pattern.compile("\\s*+[\\d:.]++\\s*+");

    public enum Kind {
        /** A call that is about to be made, and changes nothing. */
        TRY,
        /** A call that is about to change the repository. */
        TRY_EDIT,
        /** It only let time pass. */
        WAIT,
        SUCCESS,
        FAILURE
    }

    public static Step before(ToolCall call, boolean edits) {
        long command =
                call.runsCommand() ? digest(Purpose.of(call.commandLine()).work()) : target(call);
        return new Step(edits ? Kind.TRY_EDIT : Kind.TRY, command, 0, false);
    }

    public static Step after(ToolCall call, ToolResult result) {
        return call.runsCommand() ? ofCommand(call.commandLine(), result) : ofTool(call, result);
    }

    private static Step ofCommand(String line, ToolResult result) {
        Purpose purpose = Purpose.of(line);
        String output = Words.withoutColour(result.output());
        long command = digest(purpose.work());
        if (purpose.work().isEmpty() && purpose.waits()) {
            return new Step(Kind.WAIT, command, 0, true);
        }
        boolean shown = !result.error()
                && !purpose.onlyLooks()
                && Symptoms.showFailure(output, purpose.exitCodeHidden(), purpose.asksServer());
        if (shown || (result.error() && !isAnswer(purpose, output))) {
            String learned = Noise.removedFrom(output);
            // Two commands that fail without a word have nothing in common.
            return new Step(
                    Kind.FAILURE,
                    command,
                    digest(learned.isEmpty() ? purpose.work() + output : learned),
                    purpose.waits());
        }
        // A bare count or time is the very answer that was asked for.
        boolean bare = !purpose.asksServer() && BARE_FIGURE.matcher(output).matches();
        String learned = bare || output.length() > LONGEST_POLL ? output : Noise.removedFrom(output);
        return new Step(Kind.SUCCESS, command, digest(line + "\n" + learned), purpose.waits());
    }

    /** A search that finds nothing, or a comparison that finds a difference, has done its job. */
    private static boolean isAnswer(Purpose purpose, String output) {
        String text = output.strip();
        boolean silent = text.isEmpty() || text.equals("Exit code 1") || text.equals("Exit code 123");
        return purpose.asks() && (silent || (purpose.onlyLooks() && text.startsWith("Exit code 1\n")));
    }

    /** "File does not exist" says something else of each file, so the file is part of what was learned. */
    private static Step ofTool(ToolCall call, ToolResult result) {
        if (result.error() && !call.tool().equals("Grep") && !call.tool().equals("Glob")) {
            return new Step(
                    Kind.FAILURE, target(call), digest(call.subject() + Noise.removedFrom(result.output())), false);
        }
        String answer = call.writesFile() ? "" : result.output();
        return new Step(Kind.SUCCESS, target(call), digest(call.tool() + new TreeMap<>(call.input()) + answer), false);
    }

    private static long target(ToolCall call) {
        return digest(call.tool() + " " + call.subject());
    }

    /** FNV-1a. Nobody gains from forging a collision, and a cryptographic digest is slow to load. */
    private static long digest(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }
}
