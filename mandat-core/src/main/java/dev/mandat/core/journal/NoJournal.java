package dev.mandat.core.journal;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.mandate.Filing;
import java.util.Optional;

/** For a folder that is no git repository, where no run starts. */
public final class NoJournal implements Journal {
    @Override
    public Optional<Lock> lock(String id) {
        return Optional.of(() -> {});
    }

    @Override
    public boolean isRunning(String id) {
        return false;
    }

    @Override
    public Page read(String id) {
        return Page.BLANK;
    }

    @Override
    public Optional<String> lastHandoff(String id) {
        return Optional.empty();
    }

    @Override
    public void write(String id, Page page) {
        throw needsGit();
    }

    @Override
    public void noteAgent(String id, long pid) {
        throw needsGit();
    }

    @Override
    public void stopAbandonedAgent(String id) {
        throw needsGit();
    }

    @Override
    public void transcribe(String id, String runId, String line) {
        throw needsGit();
    }

    @Override
    public String keepHandoff(String id, String runId, String text) {
        throw needsGit();
    }

    @Override
    public String copyOf(String id, Filing file) {
        throw needsGit();
    }

    private static BadInput needsGit() {
        return new BadInput(
                "this folder is not the top of a git repository, so it has no journal of runs",
                "Get a repository to play in with `mandat sandbox DIR`.");
    }
}
