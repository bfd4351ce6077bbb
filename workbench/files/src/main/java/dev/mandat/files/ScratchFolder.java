package dev.mandat.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A new temporary folder. Closing it removes all that it holds, and follows no link. */
public record ScratchFolder(Path path) implements AutoCloseable {

    public static ScratchFolder create(String prefix) throws IOException {
        return new ScratchFolder(Files.createTempDirectory(prefix).toRealPath());
    }

    /** What cannot be removed stays, since that is no reason to lose the result of the work. */
    @Override
    public void close() {
        remove(path.toFile());
    }

    private static void remove(File file) {
        if (!file.delete() && !Files.isSymbolicLink(file.toPath())) {
            // Builds and tests leave read-only folders behind.
            file.setWritable(true);
            Stream.ofNullable(file.listFiles()).flatMap(Stream::of).forEach(ScratchFolder::remove);
            file.delete();
        }
    }
}
