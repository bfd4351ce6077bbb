/** The one judgement of a learner's work, behind {@code kata check} and {@code grade}. */
@NullMarked
package dev.mandat.judge.verdict;

import org.jspecify.annotations.NullMarked;
