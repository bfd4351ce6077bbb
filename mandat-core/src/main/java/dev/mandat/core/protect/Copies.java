package dev.mandat.core.protect;

import dev.mandat.core.shell.Arguments;
import dev.mandat.core.shell.Invocation;
import dev.mandat.core.shell.PathText;
import java.util.ArrayList;
import java.util.List;

/** Where programs shaped like {@code cp} put things. */
final class Copies {
    private final Disk disk;
    private final Places places;

    Copies(Disk disk, Places places) {
        this.disk = disk;
        this.places = places;
    }

    List<Write> of(Invocation copy) {
        String program = copy.program();
        boolean sync = program.equals("rsync") || program.equals("scp");
        Arguments given = copy.arguments(
                sync ? "-e -P --exclude --include --filter" : "-t -S -m -o -g --target-directory --suffix --mode");
        if (program.equals("rsync") && given.has("-n --dry-run")) {
            return List.of();
        }
        if (program.equals("install") && given.has("-d")) {
            return Write.files(copy, given.operands());
        }
        List<String> sources = new ArrayList<>(given.operands());
        List<String> named = sync ? List.of() : given.values("-t --target-directory");
        String target = !named.isEmpty() ? named.get(0) : sources.size() > 1 ? sources.remove(sources.size() - 1) : ".";
        String destination = copy.resolve(target);
        boolean intoFolder = !given.has("-T")
                && !(program.equals("ln") && given.has("-n"))
                && (!named.isEmpty() || target.endsWith("/") || disk.isFolder(destination));
        List<Write> writes = new ArrayList<>();
        if (program.equals("mv") || given.has("--remove-source-files")) {
            writes.addAll(Write.trees(copy, sources));
        }
        for (String source : sources) {
            for (String path : places.matches(copy.resolve(source))) {
                boolean contents = path.endsWith("/.") || (program.equals("rsync") && path.endsWith("/"));
                if (contents && disk.isFolder(path) && !given.has("--delete")) {
                    for (String name : disk.names(path)) {
                        writes.add(new Write(PathText.child(destination, name), Write.Reach.TREE));
                    }
                } else {
                    writes.addAll(arrival(
                            copy,
                            source,
                            intoFolder && !contents ? PathText.child(destination, PathText.name(path)) : destination));
                }
            }
        }
        return writes;
    }

    private List<Write> arrival(Invocation copy, String source, String path) {
        Write entry = new Write(path, Write.Reach.TREE);
        if (copy.program().equals("ln") || copy.program().equals("mv")) {
            if (copy.program().equals("ln")) {
                places.plan(path, copy.arguments("").has("-s --symbolic") ? source : copy.resolve(source));
            }
            return List.of(entry);
        }
        return List.of(entry, new Write(path, Write.Reach.FILE));
    }
}
