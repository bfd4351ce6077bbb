/** What untrusted code may use, checked on its bytecode before it runs. */
@NullMarked
package dev.mandat.engine.allow;

import org.jspecify.annotations.NullMarked;
