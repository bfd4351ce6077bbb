/** Marks a whole class: finds each learner's levels in a folder of submissions, and judges them in parallel. */
@NullMarked
package dev.mandat.judge.grade;

import org.jspecify.annotations.NullMarked;
