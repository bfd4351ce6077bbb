/** What levels, rounds and cases have in common. */
@NullMarked
package dev.mandat.judge.exercise;

import org.jspecify.annotations.NullMarked;
