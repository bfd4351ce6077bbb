package dev.mandat.judge.level;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.input.BadInput;
import dev.mandat.files.JarResources;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The levels that ship in the jar. A folder {@code solutions/kata-level-N} is all that it takes to be one. */
public final class Levels {
    private static final List<Level> ALL = load();

    private Levels() {}

    /** In order. */
    public static List<Level> all() {
        return ALL;
    }

    public static Level numbered(int number) {
        return ALL.stream()
                .filter(level -> level.number() == number)
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "there is no level " + number,
                        ALL.stream()
                                .map(level -> String.valueOf(level.number()))
                                .collect(joining(", ", "Use one of: ", "."))));
    }

    private static List<Level> load() {
        SortedMap<Integer, SortedMap<String, byte[]>> folders = new TreeMap<>();
        JarResources.files(Levels.class, "kata/levels").forEach((path, content) -> {
            int slash = path.indexOf('/');
            int number = Integer.parseInt(path.substring(Level.FOLDER_PREFIX.length(), slash));
            folders.computeIfAbsent(number, n -> new TreeMap<>()).put(path.substring(slash + 1), content);
        });
        return folders.entrySet().stream()
                .map(folder -> LevelToml.read(folder.getKey(), folder.getValue()))
                .toList();
    }
}
