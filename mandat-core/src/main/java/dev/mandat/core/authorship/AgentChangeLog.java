package dev.mandat.core.authorship;

import dev.mandat.core.journal.Journal;
import java.util.Optional;

/** Keeps a working tree's {@link AgentChanges}, apart from its files. */
public interface AgentChangeLog {
    /** For a folder that is no git repository, where no agent ever ran. */
    AgentChangeLog NONE = new AgentChangeLog() {
        @Override
        public Optional<Journal.Lock> lock() {
            return Optional.of(() -> {});
        }

        @Override
        public AgentChanges read() {
            return AgentChanges.NONE;
        }

        @Override
        public void write(AgentChanges changes) {}
    };

    /** Empty while another process works in this tree. */
    Optional<Journal.Lock> lock();

    AgentChanges read();

    /** All or nothing, and on disk when it returns. */
    void write(AgentChanges changes);
}
