/** The {@code run} command, and how a run is told as it happens. */
@NullMarked
package dev.mandat.workbench.run;

import org.jspecify.annotations.NullMarked;
