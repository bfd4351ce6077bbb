package dev.mandat.core.gate;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.ledger.LedgerReader;
import dev.mandat.core.mandate.BookFile;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.port.Port;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.spec.SpecCatalog;
import dev.mandat.core.tree.Revision;

/** Reads what a revision holds. */
@Port
public interface RevisionReader {
    /** Throws {@link BadInput} when its settings are malformed. */
    Rules rules(Revision revision);

    MandateRepository mandates(Revision revision);

    LedgerReader ledgers(Revision revision);

    SpecCatalog spec(Revision revision, Settings settings);

    /** Whether a ledger is what it was, plus valid lines. */
    default boolean onlyGrew(String id, Revision before, Revision after) {
        return after.files().containsKey(BookFile.LEDGERS.path(id))
                && ledgers(after).continues(ledgers(before), id);
    }
}
