/** Text and TOML files as people save them. */
@NullMarked
package dev.mandat.files;

import org.jspecify.annotations.NullMarked;
