package dev.mandat.core.run;

import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.check.Authorization;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.money.Money;
import java.util.List;

/** Hears a run as it goes. */
public interface RunObserver {
    /** A run that could not be seen to its end has been charged. */
    void settled(LedgerEntry abandoned);

    /** The agent of a run that could not be seen to its end has changed a person's uncommitted work. */
    void saved(SavedWork work);

    void restored(List<LedgerEntry> dropped);

    void authorized(Authorization authorization, Money cap);

    void saw(AgentEvent event);

    void verifying(String command);
}
