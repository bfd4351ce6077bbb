package dev.mandat.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.mandat.files.Embedded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the class-data archive with which a worker starts sooner. Without it, a worker is only slower. */
public final class Preparation {
    private Preparation() {}

    /** Prepares the user's cache, unless that has been done for this version and this JDK. */
    public static void main(String... none) throws IOException, InterruptedException {
        prepare(Installation.userCache());
    }

    /** A small project that uses JUnit, Cucumber and ArchUnit, with one failure each. */
    public static TestRun sample() {
        Map<String, String> files = new HashMap<>();
        Embedded.files(Preparation.class, "dev/mandat/engine/sample")
                .forEach((path, content) -> files.put(path, new String(content, UTF_8)));
        return TestRun.of(files)
                .distrusting(List.of("src/main/java/sample/Price.java", "src/test/java/sample/PriceTest.java"));
    }

    static void prepare(Path cache) throws IOException, InterruptedException {
        Installation installation = Installation.in(cache);
        Path archive = installation.archive();
        if (Files.exists(archive)) {
            return;
        }
        Path draft = Path.of(archive + "." + ProcessHandle.current().pid() + ".tmp");
        try (WorkerProcess worker =
                new WorkerProcess(installation, Limits.DEFAULT, "-XX:ArchiveClassesAtExit=" + draft)) {
            worker.ask(sample());
            worker.ask(sample().selectingFeatures(List.of("src/test/resources/sample"), "sample"));
            worker.ask(TestRun.of(Map.of("src/main/java/Broken.java", "class Broken { int i = j; }")));
            if (worker.finish() && Files.exists(draft)) {
                Files.move(draft, archive, ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
