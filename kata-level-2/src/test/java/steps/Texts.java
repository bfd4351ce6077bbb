package steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;

/** Reads the level's own files. */
final class Texts {
    private Texts() {}

    static String of(String file) {
        try {
            return new String(Files.readAllBytes(Path.of(file)), UTF_8).replace("\uFEFF", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In lower case; empty when it was not given. */
    static String answer(String key) throws IOException {
        Properties answers = new Properties();
        answers.load(new StringReader(of("answers.properties").toLowerCase(Locale.ROOT)));
        return answers.getProperty(key, "").replaceAll("#.*|[\"'@]", "").strip();
    }
}
