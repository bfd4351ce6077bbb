/** A scripted agent: it really reads, edits and runs, and only its choices are written in advance. */
@NullMarked
package dev.mandat.fake;

import org.jspecify.annotations.NullMarked;
