package kata;

/** The five ways in which an agent may finish. */
public enum Status {
    COMPLETED,
    BLOCKED,
    NEEDS_SPLIT,
    ESCALATE,
    ABANDONED
}
