package dev.mandat.judge.verdict;

import dev.mandat.engine.TestEngine;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestRequest;
import dev.mandat.judge.level.Level;
import java.util.LinkedHashMap;
import java.util.Map;

/** Runs a level's tests as Maven would. The same files give the same report, so recent ones are kept. */
final class LevelTestRuns {
    private static final int KEPT = 16;

    private final TestEngine engine;
    private final Map<TestRequest, TestReport> recent = new LinkedHashMap<>(KEPT, 0.75f, true);

    LevelTestRuns(TestEngine engine) {
        this.engine = engine;
    }

    static String sourceOf(String testClass) {
        return "src/test/java/" + testClass.replace('.', '/') + ".java";
    }

    TestReport of(Level level, Map<String, String> files) throws InterruptedException {
        TestRequest run = TestRequest.of(files)
                .distrusting(files.keySet().stream().filter(level::mayEdit).toList());
        TestReport report = recent.get(run);
        if (report == null) {
            report = engine.run(run);
        }
        // An accident may be the machine's, so it is tried again next time.
        if (!(report instanceof TestReport.Accident)) {
            recent.put(run, report);
        }
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return report;
    }
}
