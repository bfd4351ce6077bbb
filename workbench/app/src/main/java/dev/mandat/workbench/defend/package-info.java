/** {@code mandat defend}: its commands, and what they show. */
@NullMarked
package dev.mandat.workbench.defend;

import org.jspecify.annotations.NullMarked;
