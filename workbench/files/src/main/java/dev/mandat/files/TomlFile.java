package dev.mandat.files;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Wording;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;

/** Parses TOML, and explains the slips that people really make. */
public final class TomlFile {
    private static final int MAX_NESTING = 32;

    private TomlFile() {}

    public static TomlSection parse(String text, String name) {
        TomlParseResult result = Toml.parse(
                TextFile.withLineFeeds(text), TomlParseOptions.sourceless().withMaxNestingDepth(MAX_NESTING));
        if (result.hasErrors()) {
            TomlParseError error = result.errors().get(0);
            int number = error.position().line();
            String line = text.lines().skip(number - 1L).findFirst().orElse("").strip();
            throw BadInput.at(name, number, "not valid TOML: " + error.getMessage(), fixFor(line));
        }
        return new TomlSection(name, result, 1);
    }

    private static String fixFor(String line) {
        String shown = Wording.cut(line, 80);
        String theLine = " The line is: " + shown;
        if (shown.matches("\\[[\\w.]+]")) {
            return "A table stands only once. Move these keys under the first " + shown + ".";
        }
        if (shown.matches("[^=\"]*=\\s*\\d[\\d .]*,\\d+.*")) {
            return "A comma in a number is ambiguous. Write decimals with a point and no grouping, as in 2.50."
                    + theLine;
        }
        if (shown.matches("[^=\"]*=\\s*\\d+[/.-]\\d+[/.-]\\d+.*")) {
            return "Day and month are ambiguous here. Write the date as year-month-day, as in 2099-12-31." + theLine;
        }
        if (shown.matches("[^=\"]*=\\s*([$€]\\s*\\d|[\\d.]+\\s*([$€]|USD)).*")) {
            return "Write the number alone, without a currency." + theLine;
        }
        if (shown.matches(".*[“”‘’«»].*")) {
            return "Replace the typographic quotes with straight ones (\")." + theLine;
        }
        if (shown.indexOf('\u00a0') >= 0 || shown.indexOf('\u202f') >= 0) {
            return "Replace the no-break space with an ordinary one." + theLine;
        }
        return "Write key = value once per key, with text in double quotes." + theLine;
    }
}
