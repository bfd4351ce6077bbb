package dev.mandat.judge.work;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.mandat.files.FileErrors;
import dev.mandat.files.Folders;
import dev.mandat.judge.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.SortedMap;
import java.util.TreeMap;

/** A level's module on disk. Links are never followed, and a folder that is absent reads as empty. */
public record LevelFolder(Level level, Path path) {

    /** Differs after a save, and costs no read. */
    public record Stamp(FileTime modified, long size) {}

    public SortedMap<String, byte[]> read() {
        LevelFileCollector intake = new LevelFileCollector(level);
        for (String name : stamps().keySet()) {
            try {
                intake.offer(name, () -> Files.newInputStream(path.resolve(name), NOFOLLOW_LINKS));
            } catch (NoSuchFileException e) {
                // An editor is replacing it.
            } catch (IOException e) {
                throw FileErrors.reading(level.folder() + "/" + name, e);
            }
        }
        return intake.files();
    }

    public SortedMap<String, Stamp> stamps() {
        SortedMap<String, Stamp> stamps = new TreeMap<>();
        try {
            if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
                Folders.walk(
                        path, LevelFileCollector::isClutter, NoSuchFileException.class::isInstance, (name, file) -> {
                            if (!LevelFileCollector.isClutter(name)) {
                                LevelFileCollector.requireFewFiles(level, stamps.size());
                                stamps.put(name, new Stamp(file.lastModifiedTime(), file.size()));
                            }
                        });
            }
        } catch (IOException e) {
            throw FileErrors.reading(level.folder(), e);
        }
        return stamps;
    }
}
