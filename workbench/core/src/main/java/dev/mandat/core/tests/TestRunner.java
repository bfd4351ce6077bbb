package dev.mandat.core.tests;

import dev.mandat.core.port.Port;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.tree.Revision;

/** Runs {@code verify} on a revision, as a fresh clone of it would. */
@Port
public interface TestRunner {
    /** With {@code pastFailures}, a build goes on to its next module after a failing test, whatever that does to its exit code. */
    TestRun run(Revision revision, Settings settings, boolean pastFailures);
}
