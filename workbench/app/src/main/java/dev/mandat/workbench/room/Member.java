package dev.mandat.workbench.room;

import dev.mandat.core.input.BadInput;
import dev.mandat.judge.exercise.CheckStatus;
import dev.mandat.judge.exercise.Exercise;
import dev.mandat.workbench.screen.SafeCharacters;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;

/**
 * A learner in a room.
 *
 * @param votes by stop
 * @param standings by exercise's folder; the one that they were on last comes last
 */
public record Member(String key, String name, Map<String, String> votes, Map<String, Standing> standings) {
    private static final int LONGEST_NAME = 50;

    /**
     * Where a learner stands on one exercise.
     *
     * @param since when they got to this check, in milliseconds
     * @param handedIn where their stored files came from; empty if there are none
     */
    public record Standing(
            Exercise exercise, CheckStatus status, int check, String message, long since, String handedIn) {
        String place() {
            return exercise.placeOf(status, check);
        }
    }

    /** Any text will do that can be shown, and that gives a folder's name. */
    static String tidyName(String typed) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("[\\s\\h]+", " ")
                .strip();
        if (name.length() > LONGEST_NAME
                || name.codePoints().noneMatch(Character::isLetterOrDigit)
                || name.codePoints()
                        .anyMatch(
                                c -> SafeCharacters.steersTerminal(c) || Character.getType(c) == Character.SURROGATE)) {
            throw new BadInput(
                    "that cannot be a name", "Use up to " + LONGEST_NAME + " characters, with a letter among them.");
        }
        return name;
    }

    /** What no system takes for a path, and {@code grade} takes for nothing but a learner. */
    static String folderOf(String name) {
        String safe = name.replaceAll("[/\\\\:*?\"<>|]|^\\.|\\.$", "_");
        return safe.matches("(?i)kata-level-.*|__MACOSX|con|nul|aux|prn|(com|lpt)\\d") ? "_" + safe : safe;
    }

    String folder() {
        return folderOf(name);
    }

    Optional<Standing> current() {
        return standings.values().stream().reduce((earlier, later) -> later);
    }
}
