/** A learner's files: reading them, and comparing them with the starter. */
@NullMarked
package dev.mandat.judge.work;

import org.jspecify.annotations.NullMarked;
