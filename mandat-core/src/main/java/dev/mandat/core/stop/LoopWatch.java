package dev.mandat.core.stop;

import dev.mandat.core.agent.Ruling;
import java.util.Optional;

/** The loop rule with its memory of one session, wherever that memory is kept. */
public interface LoopWatch {
    boolean isPaused();

    Optional<Ruling> see(Step step);
}
