package dev.mandat.judge.grade;

import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.Track;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the exercises in a submission, under whatever folders they were wrapped in. */
final class WorkLocator {
    static final int DEEPEST = 4;

    /** What a file manager adds to the name of a copy. */
    private static final String COPY = "(?: \\(\\d+\\))?";

    private static final Pattern ROUND_OR_CASE =
            Pattern.compile("(?i)(" + Track.ROUNDS.folderPrefix + "|" + Track.CASES.folderPrefix + ")\\d+" + COPY);

    private WorkLocator() {}

    static boolean isLevel(String name) {
        return name.matches("(?i)" + Track.LEVELS.folderPrefix + "\\d+" + COPY);
    }

    /** Whether these names, of folders inside each other, begin with those of an exercise. */
    private static boolean startsExercise(List<String> names) {
        String two = String.join("/", names.subList(0, Math.min(2, names.size())));
        return isLevel(names.get(0)) || ROUND_OR_CASE.matcher(two).matches();
    }

    /** An exercise's own folder, with a closing slash. Unpacking a zip may have wrapped it in another of the same name. */
    static String folder(Exercise exercise, String root, Collection<String> paths) {
        Pattern place = Pattern.compile(Pattern.quote(root) + "(?i:" + exercise.folder() + COPY + "/)++(?=[^.])");
        SortedSet<String> found = new TreeSet<>();
        paths.stream().map(place::matcher).filter(Matcher::lookingAt).forEach(match -> found.add(match.group()));
        if (!found.isEmpty() && !found.last().startsWith(found.first())) {
            throw Versions.twice(found.first(), found.last());
        }
        return found.isEmpty() ? root + exercise.folder() + "/" : found.first();
    }

    static boolean isSystemLitter(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    /** The prefix, such as {@code ""} or {@code "mandat-main/"}, of the exercises that are nearest to the top. */
    static Optional<String> root(List<String> paths, List<String> notes) {
        for (int depth = 0; depth < DEEPEST; depth++) {
            SortedSet<String> roots = new TreeSet<>();
            for (String path : paths) {
                List<String> names = List.of(path.split("/"));
                if (names.size() > depth
                        && startsExercise(names.subList(depth, names.size()))
                        && mayHoldWork(names.subList(0, depth))) {
                    roots.add(depth == 0 ? "" : String.join("/", names.subList(0, depth)) + "/");
                }
            }

            if (!roots.isEmpty()) {
                return Optional.of(Versions.latest(roots, notes));
            }
        }
        return Optional.empty();
    }

    /** A copy of the whole repository has such folders under {@code solutions} too. */
    private static boolean mayHoldWork(List<String> folders) {
        return folders.stream().noneMatch(name -> isSystemLitter(name) || name.equals("solutions"));
    }
}
