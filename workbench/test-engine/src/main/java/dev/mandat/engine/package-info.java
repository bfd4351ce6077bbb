/** Compiles and runs the tests of a small Maven project, held in memory, in a worker process that can be killed. */
@NullMarked
package dev.mandat.engine;

import org.jspecify.annotations.NullMarked;
