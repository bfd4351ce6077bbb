/** The commands of someone who works through the levels. */
@NullMarked
package dev.mandat.workbench.kata;

import org.jspecify.annotations.NullMarked;
