package dev.mandat.core.journal;

import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.ledger.Spend;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Adds up a ledger line by line, ticking off the runs that the journal knows. */
final class Tally implements Consumer<LedgerEntry> {
    private final Map<String, LedgerEntry> unseen = new LinkedHashMap<>();
    private final List<LedgerEntry> edited = new ArrayList<>();
    private Spend spend = Spend.NOTHING;

    Tally(List<LedgerEntry> known) {
        known.forEach(entry -> unseen.put(entry.runId(), entry));
    }

    @Override
    public void accept(LedgerEntry entry) {
        spend = spend.plus(entry);
        LedgerEntry written = unseen.remove(entry.runId());
        if (written != null
                && !(written.cost().equals(entry.cost()) && written.outcome().equals(entry.outcome()))) {
            edited.add(written);
        }
    }

    Standing standing(Map<String, String> changedDuringRun) {
        Spend all = spend;
        for (LedgerEntry missing : unseen.values()) {
            all = all.plus(missing);
        }
        return new Standing(all, List.copyOf(unseen.values()), List.copyOf(edited), changedDuringRun);
    }
}
