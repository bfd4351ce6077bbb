package dev.mandat.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;

/** Generated work. No two learners hand in the same text for a file that they changed, so none is compiled twice. */
final class Classroom {
    static final int LEVELS = 3;

    private Classroom() {}

    /** Two learners in three solve everything. The third makes each change or not, as a coin falls. */
    static Path of(Lab lab, int learners) throws IOException {
        Path inbox = lab.newFolder();
        for (int learner = 0; learner < learners; learner++) {
            handIn(lab, learner, inbox.resolve("learner-" + learner));
        }
        return inbox;
    }

    static void handIn(Lab lab, int learner, Path folder) throws IOException {
        Random coin = new Random(learner * 7919L);
        for (int level = 1; level <= LEVELS; level++) {
            Map<String, String> files = lab.level(level, "starter");
            lab.level(level, "solution").forEach((path, solved) -> {
                String text = solves(learner) || coin.nextInt(100) < 50 ? solved : files.getOrDefault(path, solved);
                files.put(path, personal(path, text, learner));
            });
            Lab.write(folder.resolve("kata-level-" + level), files);
        }
    }

    static boolean solves(int learner) {
        return learner % 3 != 2;
    }

    /** Code gets one more method. Every other one is visible, so that the classes that use it are compiled again. */
    static String personal(String path, String text, int number) {
        if (!path.endsWith(".java")) {
            return text + "\n# " + number + "\n";
        }
        String method = (number % 2 == 0 ? "private " : "") + "static int helper" + number + "() { return 1; }\n";
        return new StringBuilder(text).insert(text.lastIndexOf('}'), method).toString();
    }
}
