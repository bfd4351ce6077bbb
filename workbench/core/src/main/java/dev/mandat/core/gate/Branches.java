package dev.mandat.core.gate;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.port.Port;
import dev.mandat.core.tree.Revision;
import java.util.List;

/** The branch that a change merges into. */
@Port
public interface Branches {
    /** Its tip. Throws {@link BadInput} when there is none. */
    Revision base(String ref);

    /** Merges the changes that two revisions made since {@code fork}, line by line. */
    Merge merge(Revision fork, Revision one, Revision other);

    record Merge(Revision result, List<String> conflicts) {}
}
