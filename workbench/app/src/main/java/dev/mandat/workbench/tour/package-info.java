/** The guided tour: predict how each agent ends, then watch. */
@NullMarked
package dev.mandat.workbench.tour;

import org.jspecify.annotations.NullMarked;
