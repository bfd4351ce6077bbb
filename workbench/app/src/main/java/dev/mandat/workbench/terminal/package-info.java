/** The real terminal, through JLine. */
@NullMarked
package dev.mandat.workbench.terminal;

import org.jspecify.annotations.NullMarked;
