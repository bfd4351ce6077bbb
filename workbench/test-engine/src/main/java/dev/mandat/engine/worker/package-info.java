/** The process that runs tests. Nothing here is loaded by the program that uses the engine. */
@NullMarked
package dev.mandat.engine.worker;

import org.jspecify.annotations.NullMarked;
