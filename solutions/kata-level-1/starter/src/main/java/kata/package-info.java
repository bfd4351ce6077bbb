/** The shop's shipping rule. */
@NullMarked
package kata;

import org.jspecify.annotations.NullMarked;
