package dev.mandat.fake;

import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.AgentGuards;
import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.AgentRequest;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.mandate.StopLimits;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** Plays a script through the same port as a real agent, at no cost. {@code guards} gives fresh guards for each run. */
public record FakeAgent(Script script, AgentTools tools, Function<StopLimits, AgentGuards> guards)
        implements AgentRunner {

    @Override
    public String tool() {
        return LedgerEntry.FAKE_TOOL;
    }

    @Override
    public AgentReport run(AgentRequest request, Consumer<AgentEvent> events) {
        ScriptExecution execution = new ScriptExecution(script, tools, guards.apply(request.limits()), request, events);
        events.accept(new AgentEvent.Started(OptionalLong.empty()));
        return execution.play();
    }
}
