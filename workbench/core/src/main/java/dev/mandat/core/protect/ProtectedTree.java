package dev.mandat.core.protect;

import dev.mandat.core.path.PathText;
import dev.mandat.core.settings.Settings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The protected part of one repository, as it lies on disk. */
public final class ProtectedTree {
    static final String JOURNAL = "mandat's journal";

    /** A search for protected files gives up past this, so that no call waits long for its answer. */
    private static final int MOST_ENTRIES = 100_000;

    private final Disk disk;
    private final String root;
    private final String journal;
    private final Supplier<Settings> settings;
    private final Supplier<List<String>> namedTests;
    private @Nullable ProtectedPaths paths;

    /**
     * The settings and the mandates are read only for a call that writes, so that a broken file never stops a read.
     *
     * @param namedTests patterns for the files of the tests that approved mandates name
     */
    public ProtectedTree(
            Disk disk, String root, String journal, Supplier<Settings> settings, Supplier<List<String>> namedTests) {
        PathResolver resolver = new PathResolver(disk);
        this.disk = disk;
        this.root = resolver.real(root, true);
        this.journal = resolver.real(journal, true);
        this.settings = settings;
        this.namedTests = namedTests;
    }

    public Disk disk() {
        return disk;
    }

    public String root() {
        return root;
    }

    /** The first protected thing that a write would change, named from the root. */
    public Optional<String> touchedBy(FileWrite write, PathResolver resolver) {
        boolean tree = write.reach() == FileWrite.Reach.TREE;
        for (String match : resolver.matches(write.path())) {
            // A protected name may itself be a link to somewhere that is not.
            for (String path : List.of(resolver.real(match, !tree), PathText.tidy(match))) {
                if (PathText.under(journal, path).isPresent()) {
                    return Optional.of(JOURNAL);
                }
                if (isProtected(path)) {
                    return PathText.under(root, path);
                }
            }
            Optional<String> inside = tree ? inside(resolver.real(match, false)) : Optional.empty();
            if (inside.isPresent()) {
                return inside;
            }
        }
        return Optional.empty();
    }

    private Optional<String> inside(String folder) {
        Optional<String> found = firstUnder(PathText.under(folder, root).isPresent() ? root : folder, path -> true);
        if (found.isPresent()) {
            return PathText.under(root, found.get());
        }
        return PathText.under(folder, journal).isPresent() ? Optional.of(JOURNAL) : Optional.empty();
    }

    boolean isProtected(String path) {
        ProtectedPaths rules = paths();
        String inside = PathText.under(root, path).orElse("");
        return !inside.isEmpty() && (rules.names(inside) || (rules.covers(inside) && !disk.isIgnoredByGit(path)));
    }

    /** The first protected file or folder below {@code start} that is wanted. */
    public Optional<String> firstUnder(String start, Predicate<String> wanted) {
        Deque<String> folders = new ArrayDeque<>(List.of(start));
        for (int seen = 0; !folders.isEmpty() && seen < MOST_ENTRIES; ) {
            String folder = folders.remove();
            if (!isWorthSearching(folder)) {
                continue;
            }
            for (String name : disk.names(folder)) {
                String path = PathText.child(folder, name);
                seen++;
                if (paths().covers(PathText.under(root, path).orElse("")) && wanted.test(path)) {
                    if (isProtected(path)) {
                        return Optional.of(path);
                    }
                    break; // a folder of copies that git ignores
                }
                if (!name.equals(".git")
                        && !name.equals("node_modules")
                        && disk.isFolder(path)
                        && disk.link(path).isEmpty()) {
                    folders.add(path);
                }
            }
        }
        return Optional.empty();
    }

    private boolean isWorthSearching(String folder) {
        Optional<String> inside = PathText.under(root, folder);
        return inside.isPresent() && (paths().mayLieIn(inside.get()) || paths().names(inside.get()));
    }

    private ProtectedPaths paths() {
        if (paths == null) {
            paths = ProtectedPaths.of(settings.get(), namedTests.get(), path -> {
                String file = PathText.child(root, path);
                return disk.exists(file) && !disk.isFolder(file);
            });
        }
        return paths;
    }
}
