/** Tests as evidence: those that the sources declare, those that a run reported, and how the two are matched. */
@NullMarked
package dev.mandat.core.tests;

import org.jspecify.annotations.NullMarked;
