package dev.mandat.workbench.demo;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.input.Cancelled;
import dev.mandat.core.path.PathPatterns;
import dev.mandat.core.tests.CountedTest;
import dev.mandat.core.tests.ReportedTest;
import dev.mandat.core.tests.TestRun;
import dev.mandat.core.tests.TestStatus;
import dev.mandat.core.tree.FileSource;
import dev.mandat.engine.TestEngine;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Cucumber on the shop's files, through the test engine in place of Maven. */
final class ShopScenarios implements AutoCloseable {
    private static final PathPatterns INPUTS = new PathPatterns(List.of("src/main/java", "src/test/java", "features"));

    private final TestEngine engine = TestEngine.started();
    /** The same files give the same results, and demos pass through the same few states again and again. */
    private final Map<Map<String, String>, TestRun> known = new HashMap<>();

    TestRun run(FileSource shop) {
        Map<String, String> files =
                shop.texts(shop.paths().stream().filter(INPUTS::cover).toList());
        try {
            synchronized (known) {
                if (!known.containsKey(files)) {
                    known.put(
                            files,
                            translate(engine.run(dev.mandat.engine.TestRequest.of(files)
                                    .selectingFeatures(List.of("features"), "shop"))));
                }
                return known.get(files);
            }
        } catch (InterruptedException e) {
            throw new Cancelled();
        }
    }

    private static TestRun translate(TestReport report) {
        if (report instanceof TestReport.Ran ran) {
            List<ReportedTest> tests =
                    ran.results().stream().map(ShopScenarios::reported).toList();
            List<String> failed = tests.stream()
                    .filter(test -> test.status() == TestStatus.FAILED)
                    .map(test -> "\n" + new CountedTest(test, List.of(), List.of(), false, List.of()).describe())
                    .toList();
            long passed = tests.stream()
                    .filter(test -> test.status() == TestStatus.PASSED)
                    .count();
            return TestRun.of(
                    failed.isEmpty(),
                    passed + " green, " + failed.size() + " red" + String.join("", failed),
                    Optional.of(tests));
        }
        String trouble = report instanceof TestReport.NotCompiled broken
                ? broken.problems().stream()
                        .map(problem -> problem.place() + ": " + problem.message())
                        .collect(joining("\n"))
                : report instanceof TestReport.Accident accident ? accident.message() : report.toString();
        return TestRun.of(false, trouble, Optional.empty());
    }

    private static ReportedTest reported(TestResult test) {
        TestStatus status = switch (test.status()) {
            case PASSED -> TestStatus.PASSED;
            case SKIPPED -> TestStatus.SKIPPED;
            case FAILED, ERROR -> TestStatus.FAILED;
        };
        String place = test.place() == null ? test.owner() : test.place().toString();
        return new ReportedTest(
                "",
                test.owner(),
                test.name(),
                status,
                test.message(),
                Optional.of(new ReportedTest.Gherkin("engine", test.tags(), place)));
    }

    @Override
    public void close() {
        engine.close();
    }
}
