package kata;

/** What the rule says after a call. */
public enum Decision {
    CONTINUE,
    /** The agent is warned, and goes on. */
    ALERT,
    /** The agent must stop editing, and write a diagnosis. */
    PAUSE
}
