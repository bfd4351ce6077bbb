/** Compiles in memory, and only what a change can have affected. */
@NullMarked
package dev.mandat.engine.compile;

import org.jspecify.annotations.NullMarked;
