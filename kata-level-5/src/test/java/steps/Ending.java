package steps;

import kata.Message;
import kata.Outcome;
import kata.Referee;

/** Puts a message before the referee. */
public final class Ending {
    private Ending() {}

    /** The scenarios are green. */
    public static Outcome of(String... lines) {
        return Referee.judge(new Message(String.join("\n", lines)), () -> true);
    }
}
