/** May this mandate have a run? And how do all mandates stand? */
@NullMarked
package dev.mandat.core.check;

import org.jspecify.annotations.NullMarked;
