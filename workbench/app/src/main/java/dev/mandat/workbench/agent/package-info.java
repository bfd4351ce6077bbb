@NullMarked
package dev.mandat.workbench.agent;

import org.jspecify.annotations.NullMarked;
