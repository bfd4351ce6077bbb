@NullMarked
package dev.mandat.adapters.hook;

import org.jspecify.annotations.NullMarked;
