package dev.mandat.core.gate;

/** What a changed file is to the gate, from the freest to the most guarded. */
public enum FileKind {
    /** A new file where tests go, or an existing one that only gained whole tests. */
    NEW_TEST,
    CODE,
    /** An existing test, helper or fixture, or anything that decides how tests are built and run. */
    HARNESS,
    /** The spec and the books. */
    SPEC;

    FileKind strictest(FileKind other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
