package dev.mandat.workbench.kata;

import dev.mandat.files.Folders;
import dev.mandat.judge.level.Level;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.screen.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
        name = "reset",
        description = "Start a level afresh. Your work is kept in a backup.",
        footer = "  mandat kata reset 1")
final class ResetCommand extends LevelCommand {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);

    record Reset(int level, String backup) {}

    /** The level's own folder stays, since a shell or an editor may stand in it, and so do an IDE's files. */
    @Override
    Exit run(Level level, KataProgress kata, CliSession session) throws IOException {
        KataWorkspace workspace = kata.workspace();
        Path folder = Files.createDirectories(workspace.folder(level).path());
        String name = level.folder() + "-" + STAMP.format(LocalDateTime.now(session.clock()));
        Path backups = Files.createDirectories(workspace.ownFolder("backups"));
        Path backup = backups.resolve(name);
        for (int again = 2; Files.exists(backup); again++) {
            backup = backups.resolve(name + "-" + again);
        }
        Files.createDirectory(backup);
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(
                            path -> !path.getFileName().toString().matches("\\..*|.*\\.iml"))
                    .toList()) {
                Files.move(entry, backup.resolve(entry.getFileName()));
            }
        }
        Folders.writeAll(folder, level.starter());
        Folders.delete(HintCommand.hintsShown(workspace, level));
        session.out().line("Level " + level.number() + " is as it was at the start. Your work is in");
        session.out().line(Style.COMMAND.of("  " + workspace.shown(backup)));
        session.json(new Reset(level.number(), backup.toString()));
        return Exit.OK;
    }
}
