@NullMarked
package dev.mandat.core.shell;

import org.jspecify.annotations.NullMarked;
