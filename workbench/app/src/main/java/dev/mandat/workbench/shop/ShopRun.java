package dev.mandat.workbench.shop;

import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.money.Money;
import dev.mandat.core.run.RunEvent;
import dev.mandat.core.run.RunFacts;
import dev.mandat.core.run.RunOutcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A run that has happened in a copy of the shop, with all its events. */
public record ShopRun(RunOutcome outcome, List<RunEvent> events) {

    public EndState state() {
        return outcome.verdict().state();
    }

    public Money cost() {
        return outcome instanceof RunOutcome.Ended ended ? ended.line().cost() : Money.ZERO;
    }

    /** Empty when the agent never started. */
    public Optional<RunFacts> facts() {
        return outcome instanceof RunOutcome.Ended ended ? Optional.of(ended.facts()) : Optional.empty();
    }

    public String diff() {
        return facts().map(RunFacts::diff).orElse("");
    }

    public Stream<AgentEvent> ofAgent() {
        return events.stream()
                .flatMap(event -> event instanceof RunEvent.FromAgent from ? Stream.of(from.event()) : Stream.empty());
    }
}
