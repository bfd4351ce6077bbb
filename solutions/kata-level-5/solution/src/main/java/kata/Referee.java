package kata;

import java.util.List;
import java.util.Locale;

/** Decides what an agent's ending is worth. */
public final class Referee {
    private Referee() {}

    public static Outcome judge(Message message, Scenarios scenarios) {
        for (Status status : Status.values()) {
            if (status.name().equalsIgnoreCase(message.section("Status"))) {
                return judge(status, message, scenarios);
            }
        }
        return Outcome.REJECTED;
    }

    private static Outcome judge(Status status, Message message, Scenarios scenarios) {
        if (saysNothing(message.section(neededBy(status)))) {
            return Outcome.REJECTED;
        }
        if (status != Status.COMPLETED) {
            return Outcome.HANDED_BACK;
        }
        return scenarios.pass() ? Outcome.DELIVERED : Outcome.RED;
    }

    private static String neededBy(Status status) {
        return switch (status) {
            case COMPLETED -> "Evidence";
            case BLOCKED, NEEDS_SPLIT, ESCALATE -> "Decision needed";
            case ABANDONED -> "Result";
        };
    }

    private static boolean saysNothing(String section) {
        return List.of("", "none", "n/a").contains(section.toLowerCase(Locale.ROOT));
    }
}
