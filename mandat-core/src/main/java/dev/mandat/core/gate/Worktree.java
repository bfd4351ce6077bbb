package dev.mandat.core.gate;

import java.util.List;
import java.util.Optional;

/** A repository's working tree and history. */
public interface Worktree {
    /** The working tree as it is now, uncommitted and untracked files included. */
    Revision snapshot();

    /** The last commit. */
    Revision head();

    /** Empty when git has no such commit. */
    Optional<Revision> at(String ref);

    Revision mergeBase(String ref);

    /** Both sides of a rename count. */
    List<String> changed(Revision before, Revision after);

    String diff(Revision before, Revision after);
}
