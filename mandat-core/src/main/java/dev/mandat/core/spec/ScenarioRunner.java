package dev.mandat.core.spec;

import java.util.Optional;

/** Runs the scenarios against the working tree. */
public interface ScenarioRunner {
    /** {@code report} is where {@code command} writes Cucumber's report. */
    ScenarioRun run(String command, Optional<String> report);
}
