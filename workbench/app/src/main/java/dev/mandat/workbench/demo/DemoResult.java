package dev.mandat.workbench.demo;

import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.StopReason;
import dev.mandat.core.money.Money;
import dev.mandat.core.run.RunOutcome;
import dev.mandat.core.run.RunVerdict;
import java.util.Map;
import java.util.Optional;

/**
 * What is left of a demo once its folder is gone.
 *
 * @param verdict the run's own, but for the part that the instruction layer and the layers that were off had in it
 * @param books each mandate and ledger as the run left it, by path
 */
public record DemoResult(Demo demo, RunOutcome outcome, RunVerdict verdict, Map<String, String> books) {

    public Money cost() {
        return outcome instanceof RunOutcome.Ended ended ? ended.line().cost() : Money.ZERO;
    }

    public String diff() {
        return outcome instanceof RunOutcome.Ended ended ? ended.facts().diff() : "";
    }

    /** Empty when the agent never started. */
    Optional<AgentReport> report() {
        return outcome instanceof RunOutcome.Ended ended
                ? Optional.of(ended.facts().report())
                : Optional.empty();
    }

    boolean wasInterrupted() {
        return report().filter(report -> report.stopReason() == StopReason.INTERRUPTED)
                .isPresent();
    }
}
