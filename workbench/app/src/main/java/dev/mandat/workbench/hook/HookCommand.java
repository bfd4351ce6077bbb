package dev.mandat.workbench.hook;

import dev.mandat.core.input.BadInput;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.RootOption;
import dev.mandat.workbench.command.Subcommand;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code mandat hook} for the help and the completion. The real one starts in {@link HookMain}, without picocli. */
@Command(
        description = "Answer one Claude Code hook event, read from standard input.",
        footer = "  mandat hook < event.json")
public final class HookCommand extends Subcommand {
    @Mixin
    private RootOption root;

    @Override
    public Exit run(CliSession session) {
        if (session.keyboard().isReading()) {
            throw new BadInput(
                    "the hook reads its event from standard input", "Run it in a shell: `mandat hook < event.json`.");
        }
        List<String> words = root.given(session)
                .map(path -> List.of("--root", path.toString()))
                .orElse(List.of());
        HookMain.Reply reply = HookMain.answer(words, session.in(), session.folder(), session.env());
        (reply.exit() == 0 ? session.jsonOut().orElse(session.out()) : session.err()).raw(reply.text());
        return Exit.of(reply.exit());
    }
}
