@NullMarked
package dev.mandat.adapters.process;

import org.jspecify.annotations.NullMarked;
