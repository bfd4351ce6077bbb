package dev.mandat.core.journal;

import dev.mandat.core.ledger.Fingerprint;
import dev.mandat.core.ledger.LedgerEntry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the journal knows of one mandate.
 *
 * @param written every ledger line that a run wrote here
 */
public record Page(List<LedgerEntry> written, Optional<Reservation> open, Optional<Hold> hold) {
    public static final Page BLANK = new Page(List.of(), Optional.empty(), Optional.empty());

    /**
     * A mandate and its ledger at one moment.
     *
     * @param keptIn the commit or the ref that holds both files; empty when the journal has copies instead
     */
    public record Papers(String mandate, Fingerprint ledger, String keptIn) {}

    /** A run that has started, with the line that it costs if nothing more is ever heard of it. */
    public record Reservation(LedgerEntry charge, Papers authorized) {}

    /** The papers changed during a run. */
    public record Hold(Papers authorized, Fingerprint ledgerAsLeft) {}

    public Page with(Reservation reservation) {
        return new Page(written, Optional.of(reservation), hold);
    }

    public Page with(Hold newHold) {
        return new Page(written, open, Optional.of(newHold));
    }

    public List<String> runIds() {
        return written.stream().map(LedgerEntry::runId).toList();
    }

    Page closed() {
        return new Page(written, Optional.empty(), hold);
    }

    Page released() {
        return new Page(written, open, Optional.empty());
    }

    boolean wrote(String runId) {
        return written.stream().anyMatch(entry -> entry.runId().equals(runId));
    }

    Page having(LedgerEntry entry) {
        return new Page(Stream.concat(written.stream(), Stream.of(entry)).toList(), open, hold);
    }
}
