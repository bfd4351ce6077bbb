@NullMarked
package dev.mandat.adapters.handoff;

import org.jspecify.annotations.NullMarked;
