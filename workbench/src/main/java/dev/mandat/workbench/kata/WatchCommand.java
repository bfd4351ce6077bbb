package dev.mandat.workbench.kata;

import dev.mandat.solutions.level.Level;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Keyboard;
import dev.mandat.workbench.command.Session;
import java.io.IOException;
import picocli.CommandLine.Command;

/** {@code mandat kata watch}. */
@Command(name = "watch", description = "Judge the level again at every save.", footer = "  mandat kata watch")
final class WatchCommand extends LevelCommand {
    @Override
    Exit run(Level level, Course course, Session session) throws IOException, InterruptedException {
        try (Keyboard.Keys keys = session.keyboard().keys()) {
            new Watch(level, number == null, course, session).until(keys);
        }
        return Exit.OK;
    }
}
