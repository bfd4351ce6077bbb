package dev.mandat.workbench.init;

import static java.util.stream.Collectors.joining;

import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.core.path.PathPattern;
import java.util.List;

/** Proposes a {@code mandat.toml} from the files that a repository has. */
final class SettingsProposal {
    /** {@code signs} are patterns, each of which some file must match. */
    private record Build(String verify, List<String> signs) {}

    private static final List<Build> BUILDS = List.of(
            new Build("./mvnw -q test", List.of("mvnw")),
            new Build("mvn -q test", List.of("pom.xml")),
            new Build("./gradlew test", List.of("gradlew")),
            new Build("gradle test", List.of("build.gradle*")),
            new Build("cargo test", List.of("Cargo.toml")),
            new Build("go test ./...", List.of("go.mod")),
            new Build("pnpm test", List.of("package.json", "pnpm-lock.yaml")),
            new Build("yarn test", List.of("package.json", "yarn.lock")),
            new Build("npm test", List.of("package.json")),
            new Build("behave", List.of("behave.ini")),
            new Build("behave", List.of("features/steps/*.py")),
            new Build("pytest", List.of("pyproject.toml")),
            new Build("pytest", List.of("**/test_*.py")),
            new Build("make test", List.of("Makefile")));

    private SettingsProposal() {}

    static String settings(List<String> files) {
        String verify = BUILDS.stream()
                .filter(build -> build.signs().stream()
                        .map(PathPattern::of)
                        .allMatch(sign -> files.stream().anyMatch(sign::matches)))
                .map(build -> "verify = \"" + build.verify() + "\"")
                .findFirst()
                .orElse("# verify = \"make test\"");
        String agents = SettingsFile.KNOWN_AGENTS.stream()
                .map(agent -> "  \"" + agent + "\",\n")
                .collect(joining());
        return InitCommand.template("settings.toml").replace("{verify}", verify).replace("{agents}\n", agents);
    }
}
