/** Mandates as TOML files. */
@NullMarked
package dev.mandat.adapters.mandate;

import org.jspecify.annotations.NullMarked;
