/** How every layer reports input that it cannot use. */
@NullMarked
package dev.mandat.core.input;

import org.jspecify.annotations.NullMarked;
