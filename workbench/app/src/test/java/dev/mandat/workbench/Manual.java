package dev.mandat.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The examples in the manual. */
public final class Manual {
    static final Path TOP = Path.of("../..");

    private Manual() {}

    public static List<String> blocks(String page, String language) {
        return Pattern.compile("(?s)```(\\w*)\n(.*?)```")
                .matcher(new Repository(TOP).read(page))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }
}
