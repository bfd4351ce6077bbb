package dev.mandat.core.gate;

import java.util.List;

/** A repository's working tree and history. */
public interface Worktree {
    /** The working tree as it is now, uncommitted and untracked files included. */
    Revision snapshot();

    /** The last commit. */
    Revision head();

    Revision mergeBase(String ref);

    /** Both sides of a rename count. */
    List<String> changed(Revision before, Revision after);

    String diff(Revision before, Revision after);
}
