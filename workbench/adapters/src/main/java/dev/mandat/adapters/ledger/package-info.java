/** Ledgers as JSON Lines. */
@NullMarked
package dev.mandat.adapters.ledger;

import org.jspecify.annotations.NullMarked;
