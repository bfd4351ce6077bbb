package dev.mandat.core.settings;

import java.util.List;
import java.util.Optional;

/**
 * The content of {@code mandat.toml}. Paths are relative to the root, with forward slashes.
 *
 * @param features where the scenarios are; empty means every feature file that git does not ignore
 * @param verify the shell command that runs the tests
 * @param report where that command writes its report, when mandat is not to look for one
 * @param protectedPaths paths and globs protected on top of the defaults
 * @param agents the accounts whose code needs a mandate
 */
public record Settings(
        List<String> features,
        Optional<String> verify,
        Optional<String> report,
        List<String> protectedPaths,
        List<String> agents,
        List<String> agentArgs) {
    public static final String FILE = "mandat.toml";

    public Settings withAgentArgs(List<String> args) {
        return new Settings(features, verify, report, protectedPaths, agents, args);
    }
}
