@NullMarked
package dev.mandat.adapters.wire;

import org.jspecify.annotations.NullMarked;
