package dev.mandat.core.handoff;

/** Finds the handoff in an agent's last message. */
public interface HandoffReader {
    Reading read(String message);
}
