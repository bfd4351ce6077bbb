/** The one judgement of a learner's work, behind {@code kata check} and {@code grade}. */
@NullMarked
package dev.mandat.solutions.judge;

import org.jspecify.annotations.NullMarked;
