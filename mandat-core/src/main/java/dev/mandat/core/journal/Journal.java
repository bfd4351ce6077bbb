package dev.mandat.core.journal;

import dev.mandat.core.mandate.Filing;
import java.util.Optional;

/** A record kept apart from the working tree, which is the agent's. */
public interface Journal {
    /** Empty while another process holds this mandate. The lock goes with its process, however that ends. */
    Optional<Lock> lock(String id);

    /** Whether the process that opened the reservation is still alive. */
    boolean isRunning(String id);

    Page read(String id);

    /** All or nothing, and on disk when it returns. */
    void write(String id, Page page);

    void noteAgent(String id, long pid);

    /** Stops the agent of a run whose own process is gone. */
    void stopAbandonedAgent(String id);

    void transcribe(String id, String runId, String line);

    /** Returns where it is kept. */
    String keepHandoff(String id, String runId, String text);

    Optional<String> lastHandoff(String id);

    /** Where a person finds the copy of a file from before the run that changed it. */
    String copyOf(String id, Filing file);

    interface Lock extends AutoCloseable {
        @Override
        void close();
    }
}
