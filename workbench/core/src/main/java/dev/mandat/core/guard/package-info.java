@NullMarked
package dev.mandat.core.guard;

import org.jspecify.annotations.NullMarked;
