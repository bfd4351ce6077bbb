package dev.mandat.adapters.spec;

import dev.mandat.adapters.git.Git;
import dev.mandat.core.path.PathPattern;
import dev.mandat.files.Folders;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds a repository's feature files. */
final class FeatureFiles {
    /** Outside git nothing says what is ignored; build tools copy features into these. */
    private static final Set<String> NOT_SOURCES = Set.of(".git", "target", "build", "node_modules");

    private FeatureFiles() {}

    static SortedSet<String> of(Git git, List<String> configured) throws IOException {
        Path root = git.folder();
        SortedSet<String> files = new TreeSet<>();
        if (configured.isEmpty() && Folders.upward(root, Git::isTop).isPresent()) {
            files.addAll(git.list("ls-files", "-z", "--cached", "--others", "--exclude-standard", ":(icase)*.feature"));
            files.removeIf(file -> !Files.isRegularFile(root.resolve(file)));
            return files;
        }
        for (String place : configured.isEmpty() ? List.of("**") : configured) {
            PathPattern pattern = PathPattern.of(place);
            Path start = root.resolve(place.replaceFirst("[^/]*[*?].*", "")).normalize();
            for (Path file : under(start)) {
                String name = Folders.relative(root, file);
                if (name.toLowerCase(Locale.ROOT).endsWith(".feature") && pattern.covers(name)) {
                    files.add(name);
                }
            }
        }
        return files;
    }

    private static List<Path> under(Path start) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.exists(start)) {
            Path real = start.toRealPath();
            Files.walkFileTree(real, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    boolean skip = !folder.equals(real) && NOT_SOURCES.contains(String.valueOf(folder.getFileName()));
                    return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    files.add(start.resolve(real.relativize(file)));
                    return FileVisitResult.CONTINUE;
                }
            });
        }
        return files;
    }
}
