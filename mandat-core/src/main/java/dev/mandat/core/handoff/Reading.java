package dev.mandat.core.handoff;

import java.util.List;

/** What a last message turned out to be. */
public sealed interface Reading {
    record Valid(Handoff handoff) implements Reading {}

    /** Each problem is a sentence that says what to add. */
    record Invalid(List<String> problems) implements Reading {}
}
