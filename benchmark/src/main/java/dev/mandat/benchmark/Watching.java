package dev.mandat.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** From a save to its verdict, on a solved level: there, every check runs. */
final class Watching {
    private static final int EARLY = 30;
    private static final int LONG_SESSION = 300;
    private static final int LONG_SESSION_LEVEL = 3;

    private final Path file;
    private final String text;
    private int saves;

    private Watching(Lab lab, Path project, int level) throws IOException {
        Map<String, String> solution = lab.level(level, "solution");
        Path module = project.resolve("kata-level-" + level);
        Lab.write(module, solution);
        file = module.resolve(solution.keySet().stream()
                .filter(path -> path.startsWith("src/main/java"))
                .findFirst()
                .orElseThrow());
        text = Files.readString(file);
    }

    static void measure(Lab lab, Table table) throws IOException, InterruptedException {
        Path project = lab.madeBy("kata", "init");
        for (int level = 1; Files.exists(project.resolve("kata-level-" + level)); level++) {
            Watching learner = new Watching(lab, project, level);
            Call maven = lab.maven(project, "kata-level-" + level);
            double mavenMillis = Timed.race(3, () -> {
                learner.save();
                return maven.millis();
            })[0];
            try (Conversation watch =
                    new Conversation(lab.mandat(project, "kata", "watch", "--json", String.valueOf(level)))) {
                awaitPass(watch);
                double early = Timed.median(learner.time(watch, EARLY));
                table.faster("`kata watch`, level " + level, early, "Maven", mavenMillis, 15);
                if (level == LONG_SESSION_LEVEL) {
                    learner.longSession(watch, early, table);
                }
            }
        }
    }

    private void longSession(Conversation watch, double early, Table table) throws IOException, InterruptedException {
        long before = Lab.megabytes(watch.process);
        double[] rest = time(watch, LONG_SESSION - EARLY);
        double late = Timed.median(Arrays.copyOfRange(rest, rest.length - EARLY, rest.length));
        table.atMost("… its saves 271 to 300", late, "saves 1 to 30", early, 1.1);
        table.flatMemory("… its memory after 300", Lab.megabytes(watch.process), "after 30", before);
    }

    private double[] time(Conversation watch, int count) throws IOException, InterruptedException {
        double[] millis = new double[count];
        for (int i = 0; i < count; i++) {
            // Of uneven length, so that saves do not fall into step with a watcher that polls.
            Thread.sleep(50 + saves * 37L % 100);
            long start = System.nanoTime();
            save();
            awaitPass(watch);
            millis[i] = Timed.since(start);
        }
        return millis;
    }

    private void save() throws IOException {
        Files.writeString(file, Classroom.personal(file.toString(), text, saves++));
    }

    private static void awaitPass(Conversation watch) throws IOException {
        String verdict = watch.readThrough("\n");
        if (!verdict.matches("(?s)\\{\"level\":\\d+,\"status\":\"pass\".*")) {
            throw new IllegalStateException("A solved level did not pass: " + verdict);
        }
    }
}
