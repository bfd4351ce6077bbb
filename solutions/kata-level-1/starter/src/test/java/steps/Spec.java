package steps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Looks into the feature files. */
final class Spec {
    private Spec() {}

    static boolean hasScenario(String tag) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/features"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".feature")).toList()) {
                for (String line : Files.readAllLines(file)) {
                    List<String> words = List.of(line.strip().split("\\s+"));
                    if (words.get(0).startsWith("@") && words.contains(tag)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
