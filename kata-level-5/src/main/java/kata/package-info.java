/** A referee for the last message of an agent. */
@NullMarked
package kata;

import org.jspecify.annotations.NullMarked;
