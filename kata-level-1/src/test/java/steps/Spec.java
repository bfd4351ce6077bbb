package steps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks into the feature files. */
final class Spec {
    private Spec() {}

    static boolean hasScenario(String tag) throws IOException {
        return has("(?m)^(@\\S+ )*" + tag + "\\s");
    }

    static boolean hasScenario(String tag, String basket, String fee) throws IOException {
        String steps =
                "Given a basket of " + basket + " €\nWhen the customer checks out\nThen shipping costs " + fee + " €";
        return has(tag + "(\\s@\\S+)*\nScenario:.*\n" + Pattern.quote(steps));
    }

    /** Comments, blank lines and indentation make no difference. */
    private static boolean has(String pattern) throws IOException {
        StringBuilder spec = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/features"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".feature")).toList()) {
                for (String line : Files.readAllLines(file)) {
                    String words = line.replaceAll("#.*|\\uFEFF", "").strip().replaceAll("\\h+", " ");
                    spec.append(words.isEmpty() ? "" : words + "\n");
                }
            }
        }
        return Pattern.compile(pattern).matcher(spec).find();
    }
}
