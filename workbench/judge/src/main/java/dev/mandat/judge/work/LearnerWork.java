package dev.mandat.judge.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.files.Diffs;
import dev.mandat.files.TextFile;
import dev.mandat.judge.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The files that a learner may edit, laid over the original level. Line endings and byte-order marks do not count. */
public final class LearnerWork {

    private static final int MAX_NOTES = 10;

    private final SortedMap<String, String> starter;
    private final SortedMap<String, String> files;
    private final List<String> notes = new ArrayList<>();
    private final List<String> codeLeftOut = new ArrayList<>();
    private final Optional<String> unreadable;

    public LearnerWork(Level level, Map<String, byte[]> handedIn) {
        starter = texts(level.starter());
        files = new TreeMap<>(starter);
        // In code, a comment with a stray byte compiles all the same. In a scenario, the euro sign would be lost.
        unreadable = texts(handedIn).entrySet().stream()
                .filter(file -> level.mayEdit(file.getKey()) && file.getValue().indexOf('\uFFFD') >= 0)
                .filter(file ->
                        file.getKey().endsWith(".feature") || file.getValue().indexOf('\0') >= 0)
                .map(Map.Entry::getKey)
                .findFirst();
        texts(handedIn).forEach((path, text) -> {
            if (level.mayEdit(path)) {
                files.put(path, text);
                if (path.endsWith(".java") && stopsJavac(new String(handedIn.get(path), UTF_8))) {
                    notes.add(path + " is judged, but Maven may refuse it: save it as UTF-8, with no byte-order mark.");
                }
            } else if (!starter.containsKey(path)) {
                if (path.matches("src/.*\\.java")) {
                    codeLeftOut.add(path);
                }
                notes.add(path + " is outside the exercise: it was left out.");
            } else if (!text.equals(starter.get(path))) {
                notes.add(path + " was changed, but is not yours to edit: the original was used.");
            }
        });
        starter.keySet().stream()
                .filter(path -> !handedIn.containsKey(path))
                .forEach(path -> notes.add(path + " is missing: the original was used."));
    }

    private static boolean stopsJavac(String raw) {
        return raw.startsWith("\uFEFF") || raw.indexOf('\uFFFD') >= 0;
    }

    public static SortedMap<String, String> texts(Map<String, byte[]> files) {
        SortedMap<String, String> texts = new TreeMap<>();
        files.forEach((path, bytes) ->
                texts.put(path, TextFile.withoutMark(new String(bytes, UTF_8)).replace("\r\n", "\n")));
        return texts;
    }

    /** The whole level, as it is judged. */
    public SortedMap<String, String> files() {
        return files;
    }

    /** Whether any file under this folder differs from the starter. */
    public boolean hasChanged(String folder) {
        return files.entrySet().stream()
                .anyMatch(file ->
                        file.getKey().startsWith(folder) && !file.getValue().equals(starter.get(file.getKey())));
    }

    /** Sources that were added outside the exercise. */
    public List<String> codeLeftOut() {
        return codeLeftOut;
    }

    /** A file that was saved in another encoding than UTF-8. */
    public Optional<String> unreadable() {
        return unreadable;
    }

    /** What was handed in differently and has no effect. */
    public List<String> notes() {
        if (notes.size() <= MAX_NOTES) {
            return List.copyOf(notes);
        }
        List<String> first = new ArrayList<>(notes.subList(0, MAX_NOTES));
        first.add((notes.size() - MAX_NOTES) + " more files differ in the same ways.");
        return List.copyOf(first);
    }

    /** A unified diff from the starter; empty when nothing was done. */
    public String diff() {
        StringBuilder diff = new StringBuilder();
        files.forEach((path, text) -> diff.append(Diffs.unified(path, starter.getOrDefault(path, ""), text)));
        return diff.toString();
    }
}
