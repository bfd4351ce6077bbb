/** May this change merge? The three layers that decide: scenarios, review and mandate. */
@NullMarked
package dev.mandat.core.gate;

import org.jspecify.annotations.NullMarked;
