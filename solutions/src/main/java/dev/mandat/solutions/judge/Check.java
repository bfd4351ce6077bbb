package dev.mandat.solutions.judge;

/**
 * The outcome of one step.
 *
 * @param message the first thing that is wrong; empty for a pass
 * @param place {@code file:line} inside the level's module; empty when there is none
 */
public record Check(String name, Status status, String message, String place) {
    public boolean passed() {
        return status == Status.PASS;
    }
}
