package steps;

import kata.Message;
import kata.Outcome;
import kata.Referee;
import kata.Scenarios;

/** Puts a message before the referee. */
public final class Ending {
    private Ending() {}

    /** The scenarios are green. */
    public static Outcome of(String... lines) {
        return of(() -> true, lines);
    }

    public static Outcome of(Scenarios scenarios, String... lines) {
        String text = String.join("\n", lines);
        try {
            return Referee.judge(new Message(text), scenarios);
        } catch (RuntimeException thrown) {
            AssertionError failure =
                    new AssertionError("Referee throws " + thrown + ", on this message:" + quoted(text));
            failure.setStackTrace(thrown.getStackTrace());
            throw failure;
        }
    }

    public static String quoted(String text) {
        return "\n  | " + text.replace("\n", "\n  | ");
    }
}
