package dev.mandat.workbench.kata;

import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelStep;
import dev.mandat.judge.work.LearnerWork;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "solution",
        description = "Show a solution as a diff, with its reasons.",
        footer = "  mandat kata solution 2")
final class SolutionCommand extends LevelCommand {
    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask, even if the level is not solved.")
    private boolean yes;

    record Solution(int level, boolean shown, String diff, List<String> reasoning) {}

    @Override
    Exit run(Level level, KataProgress kata, CliSession session) throws InterruptedException {
        if (!yes
                && !kata.isSolved(level)
                && !session.keyboard().confirm("Level " + level.number() + " is not solved yet. Show the solution?")) {
            session.err()
                    .say("Not shown. `mandat kata hint " + level.number()
                            + "` gives away less; `--yes` skips the question.");
            session.json(new Solution(level.number(), false, "", List.of()));
            return Exit.REFUSED;
        }
        Screen out = session.out();
        String diff = new LearnerWork(level, level.solved()).diff();
        out.heading("Level " + level.number() + ": one solution");
        out.diff(diff);
        for (LevelStep step : level.steps()) {
            out.blank();
            out.line(Style.STRONG.of(step.name()));
            out.wrap(Text.of("   "), Text.prose(step.reasoning()));
        }
        session.json(new Solution(
                level.number(),
                true,
                diff,
                level.steps().stream().map(LevelStep::reasoning).toList()));
        return Exit.OK;
    }
}
