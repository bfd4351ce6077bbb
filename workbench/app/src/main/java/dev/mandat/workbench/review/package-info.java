/** {@code mandat review}: its commands, and what they show. */
@NullMarked
package dev.mandat.workbench.review;

import org.jspecify.annotations.NullMarked;
