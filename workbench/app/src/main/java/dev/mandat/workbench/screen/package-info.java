/** What reaches a terminal: text, tables and diffs, always free of control characters. */
@NullMarked
package dev.mandat.workbench.screen;

import org.jspecify.annotations.NullMarked;
