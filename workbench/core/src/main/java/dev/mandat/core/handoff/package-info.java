@NullMarked
package dev.mandat.core.handoff;

import org.jspecify.annotations.NullMarked;
