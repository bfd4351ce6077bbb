package kata;

/** What the referee makes of an ending. */
public enum Outcome {
    DELIVERED,
    /** The agent says that it is done, and a scenario fails. */
    RED,
    /** An honest stop, from which a human can go on. */
    HANDED_BACK,
    /** The message is no handoff. */
    REJECTED
}
