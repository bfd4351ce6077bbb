package dev.mandat.core.handoff;

import dev.mandat.core.port.Port;

/** Finds the handoff in an agent's last message. */
@Port
public interface HandoffReader {
    ParsedHandoff read(String message);
}
