package dev.mandat.core.stop;

import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.input.Wording;
import java.util.regex.Pattern;

/**
 * All that the loop rule keeps of a call. It holds digests and no output, so it is small and can be stored.
 *
 * @param command what was asked
 * @param result what was learned: equal for two results that differ only in noise
 * @param waited whether the call itself waits on purpose
 */
public record LoopStep(Kind kind, long command, long result, boolean waited) {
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

    public static LoopStep before(ToolCall call, boolean edits, CommandPurpose.Reader purposes) {
        long command = call instanceof ToolCall.Command
                ? digest(purposes.of(call.subject()).work())
                : target(call);
        return new LoopStep(edits ? Kind.TRY_EDIT : Kind.TRY, command, 0, false);
    }

    public static LoopStep after(ToolCall call, ToolResult result, CommandPurpose.Reader purposes) {
        return call instanceof ToolCall.Command
                ? ofCommand(call.subject(), purposes.of(call.subject()), result)
                : ofTool(call, result);
    }

    private static LoopStep ofCommand(String line, CommandPurpose purpose, ToolResult result) {
        String output = Wording.withoutColour(result.output());
        long command = digest(purpose.work());
        if (purpose.work().isEmpty() && purpose.waits()) {
            return new LoopStep(Kind.WAIT, command, 0, true);
        }
        boolean shown = !result.failed()
                && !purpose.onlyLooks()
                && FailureSigns.showFailure(
                        output, purpose.exitCodeHidden() || result.exitCode().isEmpty(), purpose.asksServer());
        if (shown
                || (result.failed()
                        && !isAnswer(purpose, output, result.exitCode().orElse(0)))) {
            String learned = OutputNoise.removedFrom(output);
            // Two commands that fail without a word have nothing in common.
            return new LoopStep(
                    Kind.FAILURE,
                    command,
                    digest(learned.isEmpty() ? purpose.work() + result.shown() : learned),
                    purpose.waits());
        }
        // A bare count or time is the very answer that was asked for.
        boolean bare = !purpose.asksServer() && BARE_FIGURE.matcher(output).matches();
        String learned = bare || output.length() > LONGEST_POLL ? output : OutputNoise.removedFrom(output);
        return new LoopStep(Kind.SUCCESS, command, digest(line + "\n" + learned), purpose.waits());
    }

    /** A search that finds nothing, or a comparison that finds a difference, has done its job. */
    private static boolean isAnswer(CommandPurpose purpose, String output, int exitCode) {
        // 123 is how xargs passes a 1 on.
        return purpose.asks()
                && (output.isBlank() ? exitCode <= 1 || exitCode == 123 : purpose.onlyLooks() && exitCode == 1);
    }

    /** "File does not exist" says something else of each file, so the file is part of what was learned. */
    private static LoopStep ofTool(ToolCall call, ToolResult result) {
        if (result.failed()) {
            return new LoopStep(
                    Kind.FAILURE,
                    target(call),
                    digest(call.subject() + OutputNoise.removedFrom(result.output())),
                    false);
        }
        StringBuilder learned = new StringBuilder(call.subject());
        if (call instanceof ToolCall.Write write) {
            write.edits().forEach(edit -> learned.append(edit.from()).append(edit.to()));
        } else {
            learned.append(call instanceof ToolCall.Other other ? other.name() + other.arguments() : "")
                    .append(result.output());
        }
        return new LoopStep(Kind.SUCCESS, target(call), digest(learned.toString()), false);
    }

    private static long target(ToolCall call) {
        return digest((call instanceof ToolCall.Other other
                        ? other.name()
                        : call.getClass().getName())
                + call.subject());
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
