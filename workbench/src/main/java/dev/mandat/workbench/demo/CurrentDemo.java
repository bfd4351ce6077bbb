package dev.mandat.workbench.demo;

import dev.mandat.core.input.BadInput;
import java.util.Optional;

/** The demo that was played last, for the REPL's commands that look into it. */
public final class CurrentDemo {
    private Optional<Played> played = Optional.empty();

    public void set(Played latest) {
        played = Optional.of(latest);
    }

    public Played get() {
        return played.orElseThrow(
                () -> new BadInput("no demo has been played yet", "Play one first, as in `demo spec-drift`."));
    }
}
