/** A stop rule: it watches an agent's calls, and tells a loop from progress. */
@NullMarked
package kata;

import org.jspecify.annotations.NullMarked;
