package dev.mandat.core.tests;

import dev.mandat.core.port.Port;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.tree.Revision;

/** Runs {@code verify} on a revision, as a fresh clone of it would. */
@Port
public interface TestRunner {
    /** With {@code pastFailures}, runners are asked to go on after a failing test, and to keep it out of their exit code. */
    TestRun run(Revision revision, Settings settings, boolean pastFailures);
}
