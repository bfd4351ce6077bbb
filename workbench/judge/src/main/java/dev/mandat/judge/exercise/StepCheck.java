package dev.mandat.judge.exercise;

/**
 * The outcome of one step of a level, or one goal of a round.
 *
 * @param message the first thing that is wrong; empty for a pass
 * @param place {@code file:line} inside the exercise's folder; empty when there is none
 */
public record StepCheck(String name, CheckStatus status, String message, String place) {
    public static StepCheck pass(String name) {
        return new StepCheck(name, CheckStatus.PASS, "", "");
    }

    public static StepCheck fail(String name, String message, String place) {
        return new StepCheck(name, CheckStatus.FAIL, message, place);
    }

    public boolean passed() {
        return status == CheckStatus.PASS;
    }
}
