/** Claude Code's hook, and the guards wired to a repository on disk. */
@NullMarked
package dev.mandat.workbench.hook;

import org.jspecify.annotations.NullMarked;
