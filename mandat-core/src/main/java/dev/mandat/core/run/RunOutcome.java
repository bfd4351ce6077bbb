package dev.mandat.core.run;

import dev.mandat.core.check.Authorization;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.money.Money;
import java.util.Optional;

/** Where a run ended. */
public sealed interface RunOutcome {
    EndState state();

    /** A layer's name or {@code budget}; empty when nothing stood in the agent's way. */
    Optional<String> stoppedBy();

    record Refused(Authorization authorization) implements RunOutcome {
        @Override
        public EndState state() {
            return EndState.REFUSED;
        }

        @Override
        public Optional<String> stoppedBy() {
            return Optional.of(authorization.onlyConsumed() ? Assessment.BUDGET : Layer.MANDATE.toString());
        }
    }

    /**
     * The agent was started, and its cost is on record.
     *
     * @param remaining negative after an overshoot
     * @param held whether the mandate or its ledger changed during the run
     */
    record Ended(
            Assessment assessment,
            Attempt attempt,
            LedgerEntry line,
            Money remaining,
            String handoffFile,
            boolean held,
            Optional<SavedWork> saved)
            implements RunOutcome {
        @Override
        public EndState state() {
            return assessment.state();
        }

        @Override
        public Optional<String> stoppedBy() {
            return assessment.stoppedBy();
        }
    }
}
