/** The interactive workbench. */
@NullMarked
package dev.mandat.workbench.repl;

import org.jspecify.annotations.NullMarked;
