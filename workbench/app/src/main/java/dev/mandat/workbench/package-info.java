/** The entry point. */
@NullMarked
package dev.mandat.workbench;

import org.jspecify.annotations.NullMarked;
