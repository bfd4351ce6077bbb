package dev.mandat.workbench.learner;

import dev.mandat.judge.exercise.GuidedExercise;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Keyboard;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
        name = "watch",
        description = "Judge your work again at every save.",
        footer = "  mandat ${PARENT-COMMAND-NAME} watch")
public final class WatchCommand extends ExerciseCommand {

    @Override
    protected Exit run(GuidedExercise exercise, Progress progress, CliSession session)
            throws IOException, InterruptedException {
        try (Keyboard.Keys keys = session.keyboard().keys()) {
            new Watch(course, exercise, number == null, progress, session).until(keys);
        }
        return Exit.OK;
    }
}
