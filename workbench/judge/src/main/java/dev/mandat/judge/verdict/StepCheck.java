package dev.mandat.judge.verdict;

/**
 * The outcome of one step.
 *
 * @param message the first thing that is wrong; empty for a pass
 * @param place {@code file:line} inside the level's module; empty when there is none
 */
public record StepCheck(String name, CheckStatus status, String message, String place) {
    public boolean passed() {
        return status == CheckStatus.PASS;
    }
}
