/** The levels as data: their steps, hints and files. */
@NullMarked
package dev.mandat.judge.level;

import org.jspecify.annotations.NullMarked;
