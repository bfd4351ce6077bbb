package dev.mandat.workbench.kata;

import dev.mandat.workbench.command.Action;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Session;
import picocli.CommandLine.Command;

/** {@code mandat kata}. On its own, it lists the levels. */
@Command(
        description = "Work through the levels: watch, check, hint, list and more.",
        footer = "  mandat kata watch",
        subcommands = {
            WatchCommand.class,
            CheckCommand.class,
            HintCommand.class,
            ListCommand.class,
            SolutionCommand.class,
            ResetCommand.class,
            PackCommand.class,
            InitCommand.class
        })
public final class KataCommand extends Action {
    @Override
    public Exit run(Session session) throws InterruptedException {
        return new ListCommand().run(session);
    }
}
