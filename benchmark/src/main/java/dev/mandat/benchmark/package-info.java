/** Times mandat as its users meet it: through the launcher, in other processes. */
@NullMarked
package dev.mandat.benchmark;

import org.jspecify.annotations.NullMarked;
