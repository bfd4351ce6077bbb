/** A very small shop. Amounts are whole cents. */
@NullMarked
package shop;

import org.jspecify.annotations.NullMarked;
