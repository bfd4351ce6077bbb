package dev.mandat.workbench.kata;

import dev.mandat.judge.level.Level;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Keyboard;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(name = "watch", description = "Judge the level again at every save.", footer = "  mandat kata watch")
final class WatchCommand extends LevelCommand {
    @Override
    Exit run(Level level, KataProgress kata, CliSession session) throws IOException, InterruptedException {
        try (Keyboard.Keys keys = session.keyboard().keys()) {
            new Watch(level, number == null, kata, session).until(keys);
        }
        return Exit.OK;
    }
}
