@NullMarked
package dev.mandat.adapters.text;

import org.jspecify.annotations.NullMarked;
