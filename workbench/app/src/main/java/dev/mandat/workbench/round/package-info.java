/** The rounds of {@code defend}, and the verdict on a defence. */
@NullMarked
package dev.mandat.workbench.round;

import org.jspecify.annotations.NullMarked;
