package dev.mandat.judge.level;

import dev.mandat.core.path.PathPattern;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One exercise. Every path is relative to the level's module, with forward slashes.
 *
 * @param editable the files that a learner may edit or add
 * @param shipped everything in the level's folder under {@code solutions}
 */
public record Level(
        int number,
        String title,
        int minutes,
        Lesson lesson,
        List<LevelStep> steps,
        List<PathPattern> editable,

        SortedMap<String, byte[]> shipped) {

    public static final String FOLDER_PREFIX = "kata-level-";

    /** The prose around the steps. {@code demo} names the demo that motivates the level. */
    public record Lesson(String demo, String why, String success, String further, List<String> debrief) {}

    /** The name of the Maven module, as in {@code kata-level-3}. */
    public String folder() {
        return FOLDER_PREFIX + number;
    }

    public boolean mayEdit(String path) {
        return editable.stream().anyMatch(pattern -> pattern.matches(path));
    }

    public SortedMap<String, byte[]> starter() {
        return part("starter");
    }

    /** Only the files that differ from the starter. */
    public SortedMap<String, byte[]> solution() {
        return part("solution");
    }

    /** The starter, with the solution over it. */
    public SortedMap<String, byte[]> solved() {
        SortedMap<String, byte[]> files = new TreeMap<>(starter());
        files.putAll(solution());
        return files;
    }

    /** Whether the class is one of the steps' own checks, supplied or extra. */
    public boolean checksWith(String className) {
        return steps.stream().anyMatch(step -> step.tests().contains(className));
    }

    /** The trainer's extra checks: the same behaviour, with other values. */
    public SortedMap<String, byte[]> extraChecks() {
        return part("extra");
    }

    public SortedMap<String, byte[]> part(String name) {
        String prefix = name + "/";
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (Map.Entry<String, byte[]> file :
                shipped.subMap(prefix, prefix + Character.MAX_VALUE).entrySet()) {
            files.put(file.getKey().substring(prefix.length()), file.getValue());
        }
        return Collections.unmodifiableSortedMap(files);
    }
}
