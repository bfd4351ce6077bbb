/** Gherkin files, the command that runs them, and Cucumber's report. */
@NullMarked
package dev.mandat.adapters.spec;

import org.jspecify.annotations.NullMarked;
