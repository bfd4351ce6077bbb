package dev.mandat.workbench.shop;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.input.Cancelled;
import dev.mandat.core.path.PathPatterns;
import dev.mandat.core.spec.Scenario;
import dev.mandat.core.tests.CountedTest;
import dev.mandat.core.tests.ReportedTest;
import dev.mandat.core.tests.TestRun;
import dev.mandat.core.tests.TestStatus;
import dev.mandat.core.tree.FileSource;
import dev.mandat.engine.TestEngine;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestRequest;
import dev.mandat.engine.TestResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A shop's scenarios and tests, through the test engine in place of Maven. Threads may share it. */
public final class ShopScenarios {
    private static final PathPatterns INPUTS = new PathPatterns(List.of("src", "features"));
    private static final int KEPT = 128;

    private final TestEngine engine;

    /** The same files give the same results, and agents pass through the same few states again and again. */
    private final Map<Map<String, String>, TestReport> known = new LinkedHashMap<>(KEPT, 0.75f, true);

    public ShopScenarios(TestEngine engine) {
        this.engine = engine;
    }

    TestRun run(FileSource shop) {
        return translate(report(shop.texts(shop.paths())));
    }

    /** {@code shop} holds each file's text, by path. */
    public TestReport report(Map<String, String> shop) {
        Map<String, String> files = new TreeMap<>(shop);
        files.keySet().removeIf(path -> !INPUTS.cover(path));
        boolean hasFeatures = files.keySet().stream().anyMatch(path -> path.startsWith("features/"));
        TestRequest request = TestRequest.of(files)
                .selectingFeatures(hasFeatures ? List.of("features") : List.of(), "shop")
                .selectingClassesBut(List.of("shop.ScenariosTest"));
        try {
            synchronized (known) {
                TestReport report = known.containsKey(files) ? known.get(files) : engine.run(request);
                // An accident may be the machine's, so it is tried again next time.
                if (!(report instanceof TestReport.Accident)) {
                    known.put(files, report);
                }
                if (known.size() > KEPT) {
                    known.remove(known.keySet().iterator().next());
                }
                return report;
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
        return TestRun.of(false, trouble(report), Optional.empty());
    }

    /** Why a run gave no results. */
    public static String trouble(TestReport report) {
        return report instanceof TestReport.NotCompiled broken
                ? broken.problems().stream()
                        .map(problem -> problem.place() + ": " + problem.message())
                        .collect(joining("\n"))
                : report instanceof TestReport.Accident accident ? accident.message() : report.toString();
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
                Optional.of(new ReportedTest.Gherkin("engine", test.tags(), place))
                        .filter(gherkin -> Scenario.isFeatureFile(test.owner())));
    }
}
