package dev.mandat.workbench.kata;

import dev.mandat.judge.exercise.ExerciseVerdict;
import dev.mandat.judge.exercise.GuidedExercise;
import dev.mandat.judge.exercise.Track;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelVerdict;
import dev.mandat.judge.level.Levels;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Subcommand;
import dev.mandat.workbench.learner.Course;
import dev.mandat.workbench.learner.HintCommand;
import dev.mandat.workbench.learner.JudgeCommand;
import dev.mandat.workbench.learner.Judges;
import dev.mandat.workbench.learner.ListCommand;
import dev.mandat.workbench.learner.Progress;
import dev.mandat.workbench.learner.ResetCommand;
import dev.mandat.workbench.learner.SolutionCommand;
import dev.mandat.workbench.learner.WatchCommand;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.trial.Trials;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** {@code mandat kata}. On its own, it lists the levels. */
@Command(
        description = "Build the guards yourself, in Java: watch, check, hint and more.",
        footer = "  mandat kata watch",
        subcommands = {
            WatchCommand.class,
            JudgeCommand.class,
            HintCommand.class,
            ListCommand.class,
            SolutionCommand.class,
            ResetCommand.class,
            PackCommand.class,
            KataInitCommand.class
        })
public final class KataCommand extends Subcommand implements Course {
    private @Nullable Trials trials;

    @Override
    public Exit run(CliSession session) throws InterruptedException {
        return ListCommand.list(track(), session);
    }

    @Override
    public Track track() {
        return Track.LEVELS;
    }

    @Override
    public List<Level> exercises() {
        return Levels.all();
    }

    @Override
    public void print(GuidedExercise exercise, ExerciseVerdict verdict, Progress progress, Screen out)
            throws IOException, InterruptedException {
        if (trials == null) {
            Judges judges = progress.judges();
            trials = new Trials(judges.engine(), judges.scenarios(), judges.env());
        }
        new LevelView((Level) exercise, progress, out).print((LevelVerdict) verdict, trials);
    }

    @Override
    public String afterwards() {
        return "Now put the real guards to use: `mandat defend watch`.";
    }
}
