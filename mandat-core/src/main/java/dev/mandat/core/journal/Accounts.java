package dev.mandat.core.journal;

import dev.mandat.core.input.Words;
import dev.mandat.core.journal.Page.Hold;
import dev.mandat.core.journal.Page.Papers;
import dev.mandat.core.journal.Page.Reservation;
import dev.mandat.core.ledger.Fingerprint;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.ledger.LedgerReader;
import dev.mandat.core.ledger.LedgerStore;
import dev.mandat.core.mandate.Filing;
import dev.mandat.core.mandate.MandateRepository;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps a ledger true to the journal. The journal is always written first, and each step can be taken twice, so that a
 * kill at any moment leaves exactly one line per run. Whoever changes anything here holds the mandate's lock.
 */
public final class Accounts {
    private final MandateRepository mandates;
    private final LedgerStore ledgers;
    private final Journal journal;

    public Accounts(MandateRepository mandates, LedgerStore ledgers, Journal journal) {
        this.mandates = mandates;
        this.ledgers = ledgers;
        this.journal = journal;
    }

    /** Changes nothing. */
    public Standing standing(String id) {
        Page page = journal.read(id);
        List<LedgerEntry> known = new ArrayList<>(page.written());
        page.open()
                .filter(open -> !page.wrote(open.charge().runId()) && !journal.isRunning(id))
                .ifPresent(abandoned -> known.add(abandoned.charge()));
        Tally tally = new Tally(known);
        ledgers.read(id, tally);
        return tally.standing(
                page.hold().map(hold -> stillChanged(id, hold, page)).orElse(Map.of()));
    }

    /** Whether a run changed the mandate or its ledger, and nobody has undone or accepted that. */
    public boolean isHeld(String id) {
        Page page = journal.read(id);
        return page.hold()
                .filter(hold -> !stillChanged(id, hold, page).isEmpty())
                .isPresent();
    }

    /** Charges the run of a process that was killed, and returns its line. */
    public Optional<LedgerEntry> settleAbandoned(String id) {
        Page page = journal.read(id);
        return page.open().map(open -> {
            journal.stopAbandonedAgent(id);
            settle(id, page);
            return open.charge();
        });
    }

    /** Puts back the lines that a stash or a restore dropped, unless the ledger waits for a human. */
    public List<LedgerEntry> restore(String id) {
        Standing standing = standing(id);
        if (!standing.changedDuringRun().isEmpty()) {
            return List.of();
        }
        standing.missing().forEach(ledgers::append);
        Page page = journal.read(id);
        if (page.hold().isPresent()) {
            journal.write(id, page.released());
        }
        return standing.missing();
    }

    /** As they are now. {@code keptIn} is the commit or the ref that holds them. */
    public Papers papers(String id, String keptIn) {
        return new Papers(
                mandates.text(id), ledgers.fingerprint(id, journal.read(id).runIds()), keptIn);
    }

    /** Writes the line of the page's open reservation. Returns whether the papers changed during that run. */
    public boolean settle(String id, Page reserved) {
        Reservation open = reserved.open().orElseThrow();
        String runId = open.charge().runId();
        Page page = reserved.wrote(runId) ? reserved : reserved.having(open.charge());
        journal.write(id, page);
        if (!ledgers.fingerprint(id, List.of(runId)).own().containsKey(runId)) {
            ledgers.append(open.charge());
        }
        Fingerprint now = ledgers.fingerprint(id, page.runIds());
        boolean changed = !sameMandate(id, open.authorized())
                || !now.without(runId).equals(open.authorized().ledger());
        journal.write(id, changed ? page.closed().with(new Hold(open.authorized(), now)) : page.closed());
        return changed;
    }

    /** Holds a mandate whose papers were changed by the run of another. */
    public void hold(String id, String mandateBefore, LedgerReader ledgersBefore, String keptIn) {
        journal.lock(id).ifPresent(lock -> {
            try (lock) {
                Page page = journal.read(id);
                Papers before = page.hold()
                        .map(Hold::authorized)
                        .orElseGet(
                                () -> new Papers(mandateBefore, ledgersBefore.fingerprint(id, page.runIds()), keptIn));
                journal.write(id, page.with(new Hold(before, ledgers.fingerprint(id, page.runIds()))));
            }
        });
    }

    /** Takes the ledger as it stands: the journal forgets the lines that it lacks, and its corrections stand. */
    public void accept(String id) {
        Page page = journal.read(id);
        List<LedgerEntry> kept = new ArrayList<>();
        ledgers.read(id, entry -> {
            if (page.wrote(entry.runId())) {
                kept.add(entry);
            }
        });
        journal.write(id, new Page(kept, Optional.empty(), Optional.empty()));
    }

    private Map<String, String> stillChanged(String id, Hold hold, Page page) {
        Map<String, String> changed = new LinkedHashMap<>();
        if (!sameMandate(id, hold.authorized())) {
            changed.put(Filing.MANDATES.path(id), wayBack(id, Filing.MANDATES, hold));
        }
        if (!isLedgerUndone(ledgers.fingerprint(id, page.runIds()), hold)) {
            changed.put(Filing.LEDGERS.path(id), wayBack(id, Filing.LEDGERS, hold));
        }
        return changed;
    }

    private String wayBack(String id, Filing file, Hold hold) {
        String keptIn = hold.authorized().keptIn();
        return keptIn.isEmpty()
                ? "the file as it was is kept in " + journal.copyOf(id, file)
                : "`git show " + keptIn + ":" + file.path(id) + "` prints the file as it was";
    }

    private boolean sameMandate(String id, Papers authorized) {
        return Words.lines(mandates.text(id)).equals(Words.lines(authorized.mandate()));
    }

    /**
     * Lines of our own need not be back, since {@link #restore} returns them. But a ledger that lacks some and is still
     * as the run left it has been looked at by nobody.
     */
    private static boolean isLedgerUndone(Fingerprint ledger, Hold hold) {
        Fingerprint before = hold.authorized().ledger();
        boolean whole = ledger.own().entrySet().containsAll(before.own().entrySet());
        return ledger.others().equals(before.others()) && (whole || !ledger.equals(hold.ledgerAsLeft()));
    }
}
