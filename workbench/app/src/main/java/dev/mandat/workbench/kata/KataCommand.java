package dev.mandat.workbench.kata;

import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Subcommand;
import picocli.CommandLine.Command;

/** {@code mandat kata}. On its own, it lists the levels. */
@Command(
        description = "Work through the levels: watch, check, hint, list and more.",
        footer = "  mandat kata watch",
        subcommands = {
            WatchCommand.class,
            KataCheckCommand.class,
            HintCommand.class,
            ListCommand.class,
            SolutionCommand.class,
            ResetCommand.class,
            PackCommand.class,
            KataInitCommand.class
        })
public final class KataCommand extends Subcommand {
    @Override
    public Exit run(CliSession session) throws InterruptedException {
        return new ListCommand().run(session);
    }
}
