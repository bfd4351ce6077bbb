/** The shop's shipping rule, as an agent left it. */
@NullMarked
package kata;

import org.jspecify.annotations.NullMarked;
