package dev.mandat.adapters.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mandat.core.gate.Revision;
import dev.mandat.files.TextFile;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A commit or a tree. */
final class GitRevision implements Revision {
    private final Git git;
    private final String id;
    private final String object;
    private @Nullable Map<String, String> blobs;

    GitRevision(Git git, String id, String object) {
        this.git = git;
        this.id = id;
        this.object = object;
    }

    @Override
    public String id() {
        return id;
    }

    String object() {
        return object;
    }

    @Override
    public Set<String> files() {
        return blobs().keySet();
    }

    @Override
    public Map<String, String> read(Collection<String> paths) {
        List<String> present = paths.stream().filter(blobs()::containsKey).toList();
        Map<String, String> texts = new LinkedHashMap<>();
        if (present.isEmpty()) {
            return texts;
        }
        String request = present.stream().map(path -> blobs().get(path) + "\n").collect(joining());
        byte[] answer = git.feed(request, "cat-file", "--batch=%(objectsize)");
        int at = 0;
        for (String path : present) {
            int start = at;
            while (answer[at] != '\n') {
                at++;
            }
            int size = Integer.parseInt(new String(answer, start, at - start, UTF_8));
            texts.put(path, TextFile.withoutMark(new String(answer, at + 1, size, UTF_8)));
            at += size + 2;
        }
        return texts;
    }

    private Map<String, String> blobs() {
        if (blobs == null) {
            blobs = new TreeMap<>();
            for (String entry : git.list("ls-tree", "-r", "-z", object)) {
                String[] modeTypeObjectPath = entry.split("[ \t]", 4);
                if (modeTypeObjectPath[1].equals("blob")) {
                    blobs.put(modeTypeObjectPath[3], modeTypeObjectPath[2]);
                }
            }
        }
        return blobs;
    }
}
