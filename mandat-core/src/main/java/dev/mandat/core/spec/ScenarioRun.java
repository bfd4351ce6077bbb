package dev.mandat.core.spec;

import java.util.List;
import java.util.Optional;

/**
 * What came of running the scenarios.
 *
 * @param output the end of what the command printed
 * @param results empty when no report was asked for; a list of none when one was, and nothing ran
 */
public record ScenarioRun(boolean succeeded, String output, Optional<List<Result>> results) {
    public record Result(Scenario scenario, Status status, String message) {
        @Override
        public String toString() {
            return scenario.label() + " (" + scenario.place() + "): " + message;
        }
    }

    public enum Status {
        PASSED,
        SKIPPED,
        FAILED
    }

    public List<Result> with(Status status) {
        return results.orElse(List.of()).stream()
                .filter(result -> result.status() == status)
                .toList();
    }
}
