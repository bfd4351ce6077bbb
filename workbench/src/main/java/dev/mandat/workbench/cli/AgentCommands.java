package dev.mandat.workbench.cli;

import dev.mandat.workbench.agent.HandoffCommand;
import dev.mandat.workbench.command.Action;
import java.util.Map;
import java.util.function.Supplier;

final class AgentCommands {
    private AgentCommands() {}

    static void addTo(Map<String, Supplier<Action>> commands) {
        commands.put("handoff", HandoffCommand::new);
    }
}
