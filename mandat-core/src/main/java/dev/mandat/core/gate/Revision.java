package dev.mandat.core.gate;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files of a repository at one moment. Paths are relative to its top. */
public interface Revision {
    String id();

    Set<String> files();

    /** The text of those of {@code paths} that exist. */
    Map<String, String> read(Collection<String> paths);

    /** Empty when there is no such file. */
    default String text(String path) {
        return read(List.of(path)).getOrDefault(path, "");
    }
}
