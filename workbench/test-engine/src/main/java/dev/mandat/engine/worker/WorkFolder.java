package dev.mandat.engine.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.engine.compile.CompiledSource;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The working folder, laid out as Maven leaves a project: Cucumber and ArchUnit look for classes on disk. */
final class WorkFolder {
    static final Path ROOT = Path.of("").toAbsolutePath();
    static final String ADDRESS = ROOT.toUri().toString();
    static final String MAIN = "target/classes/";
    static final String TEST = "target/test-classes/";

    private Map<Path, byte[]> written = Map.of();

    /** Leaves nothing of the previous project. Most files are the same as then, and are not written again. */
    void fill(Map<String, String> files, List<CompiledSource> units) throws IOException {
        Map<Path, byte[]> wanted = new HashMap<>();
        files.forEach((path, text) -> {
            byte[] content = text.getBytes(UTF_8);
            wanted.put(ROOT.resolve(path), content);
            wanted.put(
                    ROOT.resolve(path.replace("src/main/resources/", MAIN).replace("src/test/resources/", TEST)),
                    content);
        });
        for (CompiledSource unit : units) {
            String folder = folderOf(unit);
            unit.classes()
                    .forEach(
                            (name, code) -> wanted.put(ROOT.resolve(folder + name.replace('.', '/') + ".class"), code));
        }
        keepOnly(ROOT.toFile(), wanted);
        for (Map.Entry<Path, byte[]> file : wanted.entrySet()) {
            if (!Arrays.equals(file.getValue(), written.get(file.getKey()))) {
                Files.createDirectories(file.getKey().getParent());
                Files.write(file.getKey(), file.getValue());
            }
        }
        written = wanted;
    }

    /** Where a class says that it comes from. */
    static CodeSource homeOf(CompiledSource unit) {
        return new CodeSource(url(folderOf(unit)), (CodeSigner[]) null);
    }

    static URL url(String folder) {
        try {
            return URI.create(ADDRESS + folder).toURL();
        } catch (MalformedURLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String folderOf(CompiledSource unit) {
        return unit.path().startsWith("src/main/") ? MAIN : TEST;
    }

    static void remove() {
        keepOnly(ROOT.toFile(), Map.of());
        ROOT.resolve(".worker.log").toFile().delete();
        ROOT.toFile().delete();
    }

    private static void keepOnly(File folder, Map<Path, byte[]> wanted) {
        File[] children = folder.listFiles();
        for (File child : children == null ? new File[0] : children) {
            boolean isFolder = child.isDirectory() && !Files.isSymbolicLink(child.toPath());
            if (isFolder) {
                keepOnly(child, wanted);
            }
            if (isFolder
                    || !(wanted.containsKey(child.toPath()) || child.getName().equals(".worker.log"))) {
                // Fails, as it should, on a folder that still holds something.
                child.delete();
            }
        }
    }
}
