/** The domain: it decides, and reaches the world only through its ports, Ledger and Today. */
@NullMarked
package kata;

import org.jspecify.annotations.NullMarked;
