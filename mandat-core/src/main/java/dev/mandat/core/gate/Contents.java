package dev.mandat.core.gate;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.ledger.LedgerReader;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.spec.SpecCatalog;
import dev.mandat.core.tree.Revision;

/** Reads what a revision holds. */
public interface Contents {
    /** Throws {@link BadInput} when its settings are malformed. */
    Rules rules(Revision revision);

    MandateRepository mandates(Revision revision);

    LedgerReader ledgers(Revision revision);

    SpecCatalog spec(Revision revision, Settings settings);
}
