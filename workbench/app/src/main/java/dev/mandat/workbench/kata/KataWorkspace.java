package dev.mandat.workbench.kata;

import dev.mandat.core.input.BadInput;
import dev.mandat.files.Folders;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.judge.work.LevelFolder;
import dev.mandat.workbench.command.CliSession;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The folder that holds a learner's levels. */
record KataWorkspace(Path root, Path here) {
    /** From here upward, or else beside the launcher. */
    static KataWorkspace of(CliSession session) {
        Path root = Folders.upward(session.folder(), KataWorkspace::holdsLevels)
                .or(() -> Optional.ofNullable(System.getProperty("mandat.launcher"))
                        .map(launcher -> Path.of(launcher).resolveSibling(""))
                        .filter(KataWorkspace::holdsLevels))
                .orElseThrow(() -> new BadInput(
                        "there are no levels in " + session.folder() + " or above it",
                        "Go to the folder that holds KATA.md, or write the levels out with `mandat kata init DIR`."));
        return new KataWorkspace(root, session.folder());
    }

    private static boolean holdsLevels(Path folder) {
        return Files.exists(folder.resolve("kata-parent/pom.xml"))
                || Levels.all().stream()
                        .anyMatch(level ->
                                Files.isDirectory(folder.resolve(level.folder()).resolve("src")));
    }

    LevelFolder folder(Level level) {
        return new LevelFolder(level, root.resolve(level.folder()));
    }

    /** The level whose folder the learner stands in. */
    Optional<Level> entered() {
        return Levels.all().stream()
                .filter(level -> here.startsWith(folder(level).path()))
                .findFirst();
    }

    /** For hints and backups: out of reach of {@code mvn clean}. */
    Path ownFolder(String name) {
        return root.resolve(".mandat").resolve(name);
    }

    /** From where the learner stands, so that a terminal can open it with a click. */
    String shown(Path file) {
        return (here.startsWith(root) ? here.relativize(file) : file).toString();
    }

    String shown(Level level, String place) {
        return (shown(folder(level).path()) + "/" + place)
                .replaceFirst(here.equals(folder(level).path()) ? "^/" : "^$", "");
    }
}
