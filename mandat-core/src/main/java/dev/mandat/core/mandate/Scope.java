package dev.mandat.core.mandate;

import dev.mandat.core.input.Words;
import dev.mandat.core.path.PathPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where, and in how many files, code may change under a mandate. No paths means anywhere. */
public record Scope(List<String> paths, Optional<Integer> maxFiles) {
    public static final Scope ANYWHERE = new Scope(List.of(), Optional.empty());

    /** Each way in which these changed files leave the scope. */
    public List<String> breaches(List<String> files) {
        List<PathPattern> allowed = paths.stream().map(PathPattern::of).toList();
        List<String> outside = files.stream()
                .filter(file -> !allowed.isEmpty() && allowed.stream().noneMatch(pattern -> pattern.covers(file)))
                .toList();
        List<String> breaches = new ArrayList<>();
        if (!outside.isEmpty()) {
            breaches.add("outside its scope (" + String.join(", ", paths) + "): " + Words.some(outside));
        }
        maxFiles.filter(most -> files.size() > most)
                .ifPresent(most -> breaches.add(files.size() + " files changed, and max_files is " + most));
        return breaches;
    }
}
