/** The commands that read and judge a governed repository. */
@NullMarked
package dev.mandat.workbench.governance;

import org.jspecify.annotations.NullMarked;
