package dev.mandat.workbench.learner;

import dev.mandat.engine.TestEngine;
import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.ExerciseJudge;
import dev.mandat.judge.exercise.ExerciseVerdict;
import dev.mandat.judge.exercise.Track;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.judge.verdict.LevelJudge;
import dev.mandat.workbench.cases.ReviewCase;
import dev.mandat.workbench.round.Round;
import dev.mandat.workbench.round.RoundJudge;
import dev.mandat.workbench.shop.ShopScenarios;
import java.util.List;
import java.util.Map;

/** Every exercise, and the judge for each. They share one test engine. */
public record Judges(TestEngine engine, ShopScenarios scenarios, Map<String, String> env) implements ExerciseJudge {

    public Judges(TestEngine engine, Map<String, String> env) {
        this(engine, new ShopScenarios(engine), env);
    }

    public static List<? extends Exercise> exercises(Track track) {
        return switch (track) {
            case LEVELS -> Levels.all();
            case ROUNDS -> Round.all();
            case CASES -> ReviewCase.all();
        };
    }

    public static Exercise exercise(Track track, int number) {
        return track.numbered(number, exercises(track));
    }

    @Override
    public ExerciseVerdict judge(Exercise exercise, Map<String, byte[]> handedIn) throws InterruptedException {
        return switch (exercise.track()) {
            case LEVELS -> new LevelJudge(engine).judge((Level) exercise, handedIn);
            case ROUNDS -> new RoundJudge(scenarios, env).judge((Round) exercise, handedIn);
            case CASES -> ((ReviewCase) exercise).judge(handedIn);
        };
    }
}
