package dev.mandat.engine.worker;

import dev.mandat.engine.Problem;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestResult;
import dev.mandat.engine.TestRun;
import dev.mandat.engine.allow.AllowList;
import dev.mandat.engine.allow.Inspection;
import dev.mandat.engine.compile.CompileErrors;
import dev.mandat.engine.compile.Compiler;
import dev.mandat.engine.compile.Unit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** One run from end to end: compile, inspect, lay out, test. */
final class Bench {
    private final AllowList allowed;
    private final Scratch scratch = new Scratch();
    private final Libraries libraries;
    private final FutureTask<Platform> platform;
    private final Compiler compiler;
    private final Watchdog watchdog;

    Bench(Path cucumberEngine, Watchdog watchdog) throws IOException {
        this.watchdog = watchdog;
        Libraries loader = new Libraries(cucumberEngine);
        this.libraries = loader;
        // The compiler and the test libraries each take a second to load, so they do it side by side.
        this.platform = new FutureTask<>(() -> new Platform(loader));
        new Thread(platform, "warm-up").start();
        // The first entry is the worker's own jar, which is no business of the code under test.
        Stream<Path> jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .skip(1)
                .map(Path::of);
        this.compiler =
                new Compiler(Stream.concat(jars, Stream.of(cucumberEngine)).toList());
        this.allowed = new AllowList();
    }

    TestReport run(TestRun run) throws IOException, InterruptedException, ExecutionException {
        try {
            List<Unit> units = compiler.compile(run.files());
            List<Problem> refusals = Inspection.of(units, run.untrusted(), allowed);
            return refusals.isEmpty() ? test(run, units) : new TestReport.Refused(refusals);
        } catch (CompileErrors errors) {
            return new TestReport.NotCompiled(errors.problems());
        } catch (OutOfMemoryError error) {
            return watchdog.outOfMemory(error);
        }
    }

    private TestReport test(TestRun run, List<Unit> units)
            throws IOException, InterruptedException, ExecutionException {
        Platform ready = platform.get();
        scratch.fill(run.files(), units);
        Project project = new Project(units, libraries);
        libraries.serve(project);
        watchdog.watch(project);
        List<TestResult> results = ready.run(run, project, watchdog);
        libraries.serve(null);
        return new TestReport.Ran(results, watchdog.standDown());
    }
}
