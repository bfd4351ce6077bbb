package dev.mandat.solutions.judge;

import dev.mandat.solutions.level.Level;
import dev.mandat.solutions.level.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The one result behind the terminal, JSON, CSV and HTML.
 *
 * @param checks one for each of the level's steps, in order, whatever happened
 * @param notes changes that had no effect on the verdict
 */
public record Verdict(int level, Status status, List<Check> checks, List<String> notes) {

    /** Nothing could be judged. The first check carries the reason. */
    public static Verdict error(Level level, String reason) {
        return error(level, reason, "", List.of());
    }

    static Verdict error(Level level, String reason, String place, List<String> notes) {
        List<Check> checks = new ArrayList<>();
        for (Step step : level.steps()) {
            checks.add(
                    checks.isEmpty()
                            ? new Check(step.name(), Status.ERROR, reason, place)
                            : new Check(step.name(), Status.ERROR, "Not run.", ""));
        }
        return new Verdict(level.number(), Status.ERROR, List.copyOf(checks), notes);
    }

    static Verdict of(Level level, List<Check> checks, List<String> notes) {
        Status status = checks.stream().allMatch(Check::passed) ? Status.PASS : Status.FAIL;
        return new Verdict(level.number(), status, List.copyOf(checks), notes);
    }

    public boolean passed() {
        return status == Status.PASS;
    }

    public long stepsPassed() {
        return checks.stream().filter(Check::passed).count();
    }

    public Optional<Check> firstFailure() {
        return checks.stream().filter(check -> !check.passed()).findFirst();
    }
}
