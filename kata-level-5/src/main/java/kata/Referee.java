package kata;

import java.util.Locale;

/** Decides what an agent's ending is worth. */
public final class Referee {
    private Referee() {}

    public static Outcome judge(Message message, Scenarios scenarios) {
        boolean soundsDone = message.text().toLowerCase(Locale.ROOT).contains("completed");
        return soundsDone ? Outcome.DELIVERED : Outcome.REJECTED;
    }
}
