/** Exact amounts of dollars. */
@NullMarked
package dev.mandat.core.money;

import org.jspecify.annotations.NullMarked;
