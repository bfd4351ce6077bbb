package dev.mandat.core.protect;

import dev.mandat.core.shell.Invocation;
import java.util.ArrayList;
import java.util.List;

/** A change that a call would make at an absolute path, which may hold globs. */
record Write(String path, Reach reach) {
    enum Reach {
        /** The content of a file, through a link if it is one. */
        FILE,
        /** An entry with all that it holds. A link goes, and its target stays. */
        TREE
    }

    static List<Write> files(Invocation program, List<String> paths) {
        return all(program, paths, Reach.FILE);
    }

    static List<Write> trees(Invocation program, List<String> paths) {
        return all(program, paths, Reach.TREE);
    }

    private static List<Write> all(Invocation program, List<String> paths, Reach reach) {
        List<Write> writes = new ArrayList<>();
        for (String path : paths) {
            if (!path.isEmpty() && !path.equals("-")) {
                writes.add(new Write(program.resolve(path), reach));
            }
        }
        return writes;
    }
}
