package dev.mandat.workbench.init;

import dev.mandat.files.Diffs;
import dev.mandat.files.FileErrors;
import dev.mandat.files.Folders;
import dev.mandat.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What one file would become. {@code before} and {@code after} have plain line endings and no byte-order mark. */
record FileProposal(Path root, String name, Optional<String> before, String after) {
    static FileProposal of(Path root, String name, UnaryOperator<String> merge) {
        Path file = root.resolve(name);
        Optional<String> before = Files.exists(file) ? Optional.of(TextFile.read(file, name)) : Optional.empty();
        return new FileProposal(root, name, before, merge.apply(before.orElse("")));
    }

    static FileProposal ifAbsent(Path root, String name, Supplier<String> content) {
        return of(root, name, existing -> existing.isBlank() ? content.get() : existing);
    }

    String action() {
        return before.isEmpty() ? "create" : changes() ? "update" : "keep";
    }

    boolean changes() {
        return !before.equals(Optional.of(after));
    }

    String diff() {
        return Diffs.unified(name, before.orElse(""), after);
    }

    /** An existing file keeps its line endings and its mark. */
    void apply() {
        Path file = root.resolve(name);
        try {
            String raw = Files.exists(file) ? Files.readString(file) : "";
            String mark =
                    raw.substring(0, raw.length() - TextFile.withoutMark(raw).length());
            Folders.write(file, mark + (raw.contains("\r\n") ? after.replace("\n", "\r\n") : after));
        } catch (IOException e) {
            throw FileErrors.writing(name, e);
        }
    }
}
