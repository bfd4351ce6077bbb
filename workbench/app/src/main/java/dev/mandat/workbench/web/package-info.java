/** {@code mandat class}: a room over HTTP. Nothing else loads the server's library. */
@NullMarked
package dev.mandat.workbench.web;

import org.jspecify.annotations.NullMarked;
