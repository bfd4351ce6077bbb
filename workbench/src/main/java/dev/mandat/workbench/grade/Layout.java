package dev.mandat.workbench.grade;

import dev.mandat.core.input.BadInput;
import dev.mandat.solutions.level.Level;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the levels in a submission, under whatever folders they were wrapped in. */
final class Layout {
    static final int DEEPEST = 4;

    private Layout() {}

    static boolean isLevel(String name) {
        return name.matches(Level.FOLDER_PREFIX + "\\d+");
    }

    static boolean isSystemLitter(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    /** The prefix, such as {@code ""} or {@code "mandat-main/"}, of the levels that are nearest to the top. */
    static Optional<String> root(List<String> paths) {
        for (int depth = 0; depth < DEEPEST; depth++) {
            SortedSet<String> roots = new TreeSet<>();
            for (String path : paths) {
                List<String> names = List.of(path.split("/"));
                if (names.size() > depth && isLevel(names.get(depth)) && mayHoldWork(names.subList(0, depth))) {
                    roots.add(depth == 0 ? "" : String.join("/", names.subList(0, depth)) + "/");
                }
            }
            if (roots.size() > 1) {
                throw new BadInput(
                        "there are levels both in " + roots.first() + " and in " + roots.last(), "Keep one of them.");
            }
            if (!roots.isEmpty()) {
                return Optional.of(roots.first());
            }
        }
        return Optional.empty();
    }

    /** A copy of the whole repository has level folders under {@code solutions} too. */
    private static boolean mayHoldWork(List<String> folders) {
        return folders.stream().noneMatch(name -> isSystemLitter(name) || name.equals("solutions"));
    }
}
