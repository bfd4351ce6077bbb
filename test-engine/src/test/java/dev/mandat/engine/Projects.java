package dev.mandat.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Small projects for the tests, and the engine that they share. */
final class Projects {
    static final String CODE = "src/main/java/shop/Code.java";
    static final String TEST = "src/test/java/shop/CodeTest.java";
    static final Path CACHE = Path.of("target", "engine-cache");
    static final Limits LIMITS = new Limits(Duration.ofSeconds(3), Duration.ofSeconds(60), 128, 10_000);
    static final TestEngine ENGINE = new TestEngine(CACHE, LIMITS);

    private Projects() {}

    /** {@code body} starts at line 3, inside a method that a test expects to return 1. */
    static TestRun running(String body) {
        return withMembers("static int answer() throws Exception {\n" + body + "\nreturn 1; }");
    }

    static TestRun withMembers(String members) {
        return TestRun.of(Map.of(
                CODE,
                "package shop; import java.util.*; public class Code {\n" + members + "\n}",
                TEST,
                testClass("@Test void answers() throws Exception { assertEquals(1, Code.answer()); }")));
    }

    /** {@code members} start at line 2. */
    static String testClass(String members) {
        return "package shop; import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;"
                + " import org.junit.jupiter.params.provider.*; import static org.junit.jupiter.api.Assertions.*;"
                + " class CodeTest {\n" + members + "\n}";
    }

    static TestRun with(TestRun run, String path, String text) {
        Map<String, String> files = new HashMap<>(run.files());
        files.put(path, text);
        return new TestRun(files, run.untrusted(), run.features(), run.glue());
    }

    static <T extends TestReport> T report(Class<T> expected, TestRun run) throws InterruptedException {
        TestReport report = ENGINE.run(run);
        assertThat(report).isInstanceOf(expected);
        return expected.cast(report);
    }

    static List<TestResult> results(TestRun run) throws InterruptedException {
        return report(TestReport.Ran.class, run).results();
    }

    static void assertPasses(TestRun run) throws InterruptedException {
        assertThat(results(run)).isNotEmpty().allMatch(TestResult::passed);
    }
}
