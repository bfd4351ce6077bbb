package dev.mandat.core.shell;

import java.util.List;
import java.util.Optional;

/** What a shell would know beyond the command line. */
public interface Surroundings {
    /** Knows nothing. */
    Surroundings NONE = new Surroundings() {};

    default Optional<String> variable(String name) {
        return Optional.empty();
    }

    /** The paths that a program would print, as far as they matter and can be told without running it. */
    default List<String> printedBy(Invocation program) {
        return List.of();
    }
}
