package dev.mandat.workbench.demo;

import dev.mandat.core.agent.Ending;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.money.Money;
import dev.mandat.core.run.RunOutcome;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What is left of a demo once its folder is gone.
 *
 * @param books each mandate and ledger as the run left it, by path
 */
public record Played(
        Demo demo, Set<Layer> off, RunOutcome outcome, Optional<String> stoppedBy, Map<String, String> books) {
    public EndState state() {
        return outcome.state();
    }

    public Money cost() {
        return outcome instanceof RunOutcome.Ended ended ? ended.line().cost() : Money.ZERO;
    }

    public String diff() {
        return outcome instanceof RunOutcome.Ended ended ? ended.attempt().diff() : "";
    }

    boolean wasInterrupted() {
        return outcome instanceof RunOutcome.Ended ended
                && ended.attempt().report().ending() == Ending.INTERRUPTED;
    }

    int turns() {
        return outcome instanceof RunOutcome.Ended ended
                ? ended.attempt().report().turns()
                : 0;
    }
}
