package dev.mandat.files;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;

/** Compares two texts. */
public final class Diffs {
    private static final int CONTEXT_LINES = 2;
    /** Comparing takes time by the square of the differences. */
    private static final int MOST_LINES = 5000;

    private Diffs() {}

    /** Empty when they have the same lines. */
    public static String unified(String path, String before, String after) {
        List<String> was = before.lines().limit(MOST_LINES).toList();
        List<String> is = after.lines().limit(MOST_LINES).toList();
        return UnifiedDiffUtils.generateUnifiedDiff(
                        "a/" + path, "b/" + path, was, DiffUtils.diff(was, is), CONTEXT_LINES)
                .stream()
                .map(line -> line + "\n")
                .collect(joining());
    }
}
