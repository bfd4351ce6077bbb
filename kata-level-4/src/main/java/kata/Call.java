package kata;

/** One thing that the agent did, and what came of it. */
public record Call(String command, String output, boolean failed) {}
