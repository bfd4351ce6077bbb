/** What every command shares: its session, its options and its exit codes. */
@NullMarked
package dev.mandat.workbench.command;

import org.jspecify.annotations.NullMarked;
