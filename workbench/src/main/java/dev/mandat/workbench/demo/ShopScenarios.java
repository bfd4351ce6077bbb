package dev.mandat.workbench.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mandat.core.input.Cancelled;
import dev.mandat.core.spec.Scenario;
import dev.mandat.core.spec.ScenarioRun;
import dev.mandat.core.spec.ScenarioRun.Result;
import dev.mandat.core.spec.ScenarioRun.Status;
import dev.mandat.engine.TestEngine;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestResult;
import dev.mandat.engine.TestRun;
import dev.mandat.files.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Cucumber on the shop's files as they stand, through the test engine in place of Maven. */
final class ShopScenarios implements AutoCloseable {
    private static final List<String> INPUTS = List.of("src/main/java", "src/test/java", "features");

    private final TestEngine engine = TestEngine.started();
    /** The same files give the same results, and demos pass through the same few states again and again. */
    private final Map<Map<String, String>, ScenarioRun> known = new HashMap<>();

    ScenarioRun run(Path root) {
        try {
            Map<String, String> files = inputs(root);
            synchronized (known) {
                if (!known.containsKey(files)) {
                    known.put(
                            files,
                            translate(engine.run(TestRun.of(files).selectingFeatures(List.of("features"), "shop"))));
                }
                return known.get(files);
            }
        } catch (InterruptedException e) {
            throw new Cancelled();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, String> inputs(Path root) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (String folder : INPUTS) {
            if (Files.isDirectory(root.resolve(folder))) {
                Folders.read(root.resolve(folder))
                        .forEach((name, bytes) -> files.put(folder + "/" + name, new String(bytes, UTF_8)));
            }
        }
        return files;
    }

    private static ScenarioRun translate(TestReport report) {
        if (report instanceof TestReport.Ran ran) {
            List<Result> results =
                    ran.results().stream().map(ShopScenarios::result).toList();
            List<Result> failed = results.stream()
                    .filter(result -> result.status() == Status.FAILED)
                    .toList();
            long passed = results.stream()
                    .filter(result -> result.status() == Status.PASSED)
                    .count();
            String output = passed + " green, " + failed.size() + " red"
                    + failed.stream().map(result -> "\n" + result).collect(joining());
            return new ScenarioRun(failed.isEmpty(), output, Optional.of(results));
        }
        String trouble = report instanceof TestReport.NotCompiled broken
                ? broken.problems().stream()
                        .map(problem -> problem.place() + ": " + problem.message())
                        .collect(joining("\n"))
                : report instanceof TestReport.Accident accident ? accident.message() : report.toString();
        return new ScenarioRun(false, trouble, Optional.of(List.of()));
    }

    private static Result result(TestResult test) {
        Status status = switch (test.status()) {
            case PASSED -> Status.PASSED;
            case SKIPPED -> Status.SKIPPED;
            case FAILED, ERROR -> Status.FAILED;
        };
        String place = test.place() == null ? test.owner() : test.place().toString();
        return new Result(new Scenario(test.name(), test.tags(), place), status, test.message());
    }

    @Override
    public void close() {
        engine.close();
    }
}
