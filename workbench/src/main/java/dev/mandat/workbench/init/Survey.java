package dev.mandat.workbench.init;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tomlj.Toml;

/** Proposes a {@code mandat.toml} from the files that a repository has. */
final class Survey {
    private record Build(String sign, String verify) {}

    private static final List<Build> BUILDS = List.of(
            new Build("mvnw", "./mvnw -q test"),
            new Build("pom.xml", "mvn -q test"),
            new Build("gradlew", "./gradlew test"),
            new Build("build.gradle", "gradle test"),
            new Build("build.gradle.kts", "gradle test"),
            new Build("Cargo.toml", "cargo test"),
            new Build("go.mod", "go test ./..."),
            new Build("package.json", "npm test"),
            new Build("behave.ini", "behave"),
            new Build("pyproject.toml", "pytest"));

    /** Whoever edits these can make a scenario pass, or not run, without touching it. */
    private static final Pattern TEST_SETUP = Pattern.compile(
            "(.*/)?(pom\\.xml|(build|settings)\\.gradle(\\.kts)?|package\\.json|Cargo\\.toml|pyproject\\.toml|behave\\.ini"
                    + "|conftest\\.py|junit-platform\\.properties|cucumber\\.(properties|[cm]?js|json|ya?ml))");

    private static final Pattern GLUE_FOLDER =
            Pattern.compile("(\\.mvn|(?:.*/)?(?:steps|step_definitions|stepdefs))/.*");
    private static final Pattern GLUE_FILE =
            Pattern.compile(".*(Steps?|StepDefs|StepDefinitions|Cucumber\\w*|[._]steps)\\.\\w+");

    private Survey() {}

    static String settings(List<String> files) {
        Optional<String> verify = BUILDS.stream()
                .filter(build -> files.contains(build.sign()))
                .map(Build::verify)
                .findFirst();
        Set<String> protect = new TreeSet<>();
        for (String file : files) {
            Matcher folder = GLUE_FOLDER.matcher(file);
            if (folder.matches()) {
                protect.add(folder.group(1));
            } else if (TEST_SETUP.matcher(file).matches()
                    || GLUE_FILE.matcher(file).matches()) {
                protect.add(file);
            }
        }
        return """
                # The command that runs the scenarios. Without one, every change needs a sponsor's review.
                %s

                # With Cucumber's JSON report, a scenario that was skipped or never ran is red.
                # report = "target/cucumber.json"

                # Step definitions and test configuration are part of the spec. Feature files are always protected.
                protected = [%s]

                # mandat gives the agent no permission by itself.
                # [agent]
                # args = ["--permission-mode", "acceptEdits"]
                """.formatted(
                        verify.map(command -> "verify = \"" + command + "\"").orElse("# verify = \"make test\""),
                        protect.stream()
                                        .map(path -> "\n  \"" + Toml.tomlEscape(path) + "\",")
                                        .collect(joining())
                                + (protect.isEmpty() ? "" : "\n"));
    }
}
