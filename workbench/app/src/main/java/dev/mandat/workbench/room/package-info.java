/** A trainer's room: who is in it, their votes and their work, and what each page may see. It knows no HTTP. */
@NullMarked
package dev.mandat.workbench.room;

import org.jspecify.annotations.NullMarked;
