/** A learner's files: reading them, and comparing them with the starter. */
@NullMarked
package dev.mandat.solutions.work;

import org.jspecify.annotations.NullMarked;
