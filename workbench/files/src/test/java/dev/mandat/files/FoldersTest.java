package dev.mandat.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    @TempDir
    private Path parent;

    /** The parent is usually the system's temporary folder, which belongs to someone else. */
    @Test
    void deletingAFolderTouchesNeitherItsParentsModeNorWhatItsLinksLeadTo() throws IOException {
        Path kept =
                Files.writeString(Files.createDirectory(parent.resolve("kept")).resolve("file"), "mine");
        Path folder = Files.createDirectory(parent.resolve("scratch"));
        Files.createSymbolicLink(folder.resolve("link"), kept.getParent());
        Files.createFile(folder.resolve("read-only")).toFile().setReadOnly();
        Object sticky = Files.getAttribute(Files.setAttribute(parent, "unix:mode", 01777), "unix:mode");

        Folders.delete(folder);

        assertThat(folder).doesNotExist();
        assertThat(kept).hasContent("mine");
        assertThat(Files.getAttribute(parent, "unix:mode")).isEqualTo(sticky);
    }
}
