/** A learner's workspace and progress, and the subcommands that {@code kata} and {@code defend} share. */
@NullMarked
package dev.mandat.workbench.learner;

import org.jspecify.annotations.NullMarked;
