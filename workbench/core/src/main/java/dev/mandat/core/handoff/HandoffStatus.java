package dev.mandat.core.handoff;

/** The five ways to finish. */
public enum HandoffStatus {
    COMPLETED(Section.EVIDENCE, "what was run, and what it showed"),
    BLOCKED(Section.DECISION, "what a human must decide or provide"),
    NEEDS_SPLIT(Section.DECISION, "how the work should be split"),
    ESCALATE(Section.DECISION, "the question that the sponsor must answer"),
    ABANDONED(Section.RESULT, "what was tried, and why it led nowhere");

    private final Section needed;
    private final String purpose;

    HandoffStatus(Section needed, String purpose) {
        this.needed = needed;
        this.purpose = purpose;
    }

    /** The section without which this ending is not accepted. */
    Section needed() {
        return needed;
    }

    String demand() {
        return this + " needs \"" + needed.label() + ":\" with " + purpose + ".";
    }
}
