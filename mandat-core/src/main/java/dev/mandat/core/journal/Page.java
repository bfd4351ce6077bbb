package dev.mandat.core.journal;

import dev.mandat.core.ledger.LedgerEntry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the journal knows of one mandate.
 *
 * @param written every ledger line that a run wrote here
 */
public record Page(List<LedgerEntry> written, Optional<Reservation> open, Optional<Hold> hold, LeftOver leftOver) {
    public static final Page BLANK = new Page(List.of(), Optional.empty(), Optional.empty(), LeftOver.NOTHING);

    /**
     * The files that runs have changed since the last delivery.
     *
     * @param since the last commit that no run made
     * @param head the commit at which the last run ended
     */
    public record LeftOver(List<String> files, String since, String head) {
        public static final LeftOver NOTHING = new LeftOver(List.of(), "", "");
    }

    /** The text of a mandate and of its ledger at one moment. */
    public record Papers(String mandate, String ledger) {}

    /** A run that has started, with the line that it costs if nothing more is ever heard of it. */
    public record Reservation(LedgerEntry charge, Papers authorized) {}

    /** The papers changed during a run. */
    public record Hold(Papers authorized, String ledgerAsLeft) {}

    public Page with(Reservation reservation) {
        return new Page(written, Optional.of(reservation), hold, leftOver);
    }

    public Page with(Hold newHold) {
        return new Page(written, open, Optional.of(newHold), leftOver);
    }

    public Page leaving(LeftOver left) {
        return new Page(written, open, hold, left);
    }

    Page closed() {
        return new Page(written, Optional.empty(), hold, leftOver);
    }

    Page released() {
        return new Page(written, open, Optional.empty(), leftOver);
    }

    boolean wrote(String runId) {
        return written.stream().anyMatch(entry -> entry.runId().equals(runId));
    }

    Page having(LedgerEntry entry) {
        return new Page(Stream.concat(written.stream(), Stream.of(entry)).toList(), open, hold, leftOver);
    }
}
