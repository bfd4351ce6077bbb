package dev.mandat.core.settings;

import java.util.List;
import java.util.Optional;

/**
 * The content of {@code mandat.toml}. Paths are relative to the root, with forward slashes.
 *
 * @param features where the scenarios are; empty means every {@code *.feature} that git does not ignore
 * @param verify the shell command that runs the scenarios
 * @param report where that command writes Cucumber's report
 * @param protectedPaths paths and globs protected on top of the defaults
 */
public record Settings(
        List<String> features,
        Optional<String> verify,
        Optional<String> report,
        List<String> protectedPaths,
        List<String> agentArgs) {
    public static final String FILE = "mandat.toml";
}
