package dev.mandat.files;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes that are on disk when they return. They use streams, because an interrupt would close a channel. */
public final class DurableFiles {
    private DurableFiles() {}

    public static void append(Path file, byte[] content) throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            out.write(content);
            out.getFD().sync();
        }
    }

    /** A reader sees the old content or the new, never a part. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path next = file.resolveSibling(file.getFileName() + ".next");
        Files.deleteIfExists(next);
        append(next, content);
        Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
