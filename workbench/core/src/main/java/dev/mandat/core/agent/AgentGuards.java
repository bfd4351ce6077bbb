package dev.mandat.core.agent;

import dev.mandat.core.port.Port;
import java.util.Optional;

/** The three moments at which guards speak to a running agent. Empty means no objection. */
@Port
public interface AgentGuards {
    Optional<Ruling> before(ToolCall call);

    /** Only for calls that were really made. */
    Optional<Ruling> after(ToolCall call, ToolResult result);

    Optional<Ruling> atStop(String lastMessage, boolean sentBackBefore);
}
