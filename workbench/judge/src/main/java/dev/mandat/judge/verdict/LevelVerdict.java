package dev.mandat.judge.verdict;

import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The one result behind the terminal, JSON, CSV and HTML.
 *
 * @param checks one for each of the level's steps, in order, whatever happened
 * @param notes changes that had no effect on the verdict
 */
public record LevelVerdict(int level, CheckStatus status, List<StepCheck> checks, List<String> notes) {

    /** Nothing could be judged. The first check carries the reason. */
    public static LevelVerdict error(Level level, String reason) {
        return error(level, reason, "", List.of());
    }

    static LevelVerdict error(Level level, String reason, String place, List<String> notes) {
        List<StepCheck> checks = new ArrayList<>();
        for (LevelStep step : level.steps()) {
            checks.add(
                    checks.isEmpty()
                            ? new StepCheck(step.name(), CheckStatus.ERROR, reason, place)
                            : new StepCheck(step.name(), CheckStatus.ERROR, "Not run.", ""));
        }
        return new LevelVerdict(level.number(), CheckStatus.ERROR, List.copyOf(checks), notes);
    }

    static LevelVerdict of(Level level, List<StepCheck> checks, List<String> notes) {
        CheckStatus status = checks.stream().allMatch(StepCheck::passed) ? CheckStatus.PASS : CheckStatus.FAIL;
        return new LevelVerdict(level.number(), status, List.copyOf(checks), notes);
    }

    public boolean passed() {
        return status == CheckStatus.PASS;
    }

    public long stepsPassed() {
        return checks.stream().filter(StepCheck::passed).count();
    }

    public Optional<StepCheck> firstFailure() {
        return checks.stream().filter(check -> !check.passed()).findFirst();
    }
}
