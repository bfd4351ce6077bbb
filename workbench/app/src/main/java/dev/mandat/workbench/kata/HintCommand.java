package dev.mandat.workbench.kata;

import dev.mandat.files.Folders;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelStep;
import dev.mandat.judge.verdict.CheckStatus;
import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "hint", description = "Get the next hint for the step that you are on.", footer = "  mandat kata hint")
final class HintCommand extends LevelCommand {
    record Hints(int level, @Nullable String step, List<String> hints, int left) {}

    @Override
    Exit run(Level level, KataProgress kata, CliSession session) throws IOException, InterruptedException {
        session.json(give(level, kata, session.out()));
        return Exit.OK;
    }

    /** Each asking shows one hint more than the last. */
    static Hints give(Level level, KataProgress kata, Screen out) throws IOException, InterruptedException {
        Optional<LevelVerdict> verdict = kata.progress(level);
        if (verdict.isPresent() && verdict.get().status() != CheckStatus.FAIL) {
            String reason = verdict.get()
                    .firstFailure()
                    .map(check -> "No step can be judged until this is mended. " + check.message()
                            + (check.place().isEmpty()
                                    ? ""
                                    : "\n  at " + kata.workspace().shown(level, check.place())))
                    .orElse("Level " + level.number() + " is solved, so there is nothing to hint at.");
            out.wrap(Text.EMPTY, Text.of(reason));
            return new Hints(level.number(), null, List.of(reason), 0);
        }
        LevelStep step = verdict.flatMap(known -> VerdictView.stuckAt(level, known))
                .orElse(level.steps().get(0));
        Path marks = hintsShown(kata.workspace(), level).resolve("step-" + step.number());
        int shown = (int) Math.min(step.hints().size(), marks.toFile().length() + 1);
        Folders.write(marks, "|".repeat(shown));
        out.line(Style.STRONG.of("Level " + level.number() + ", step " + step.name()));
        for (int i = 0; i < shown; i++) {
            out.wrap(
                    Style.WARN.of("Hint " + (i + 1) + "/" + step.hints().size() + "  "),
                    Text.prose(step.hints().get(i)));
        }
        int left = step.hints().size() - shown;
        out.say(
                left > 0
                        ? "Ask again for the next one."
                        : "That was the last one. `mandat kata solution " + level.number() + "` shows a solution.");
        return new Hints(level.number(), step.name(), step.hints().subList(0, shown), left);
    }

    /** A file per step, with a stroke for each hint that was shown. */
    static Path hintsShown(KataWorkspace workspace, Level level) {
        return workspace.ownFolder("hints").resolve(level.folder());
    }
}
