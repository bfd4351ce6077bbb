package dev.mandat.workbench.join;

import dev.mandat.judge.exercise.CheckStatus;
import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.ExerciseVerdict;
import dev.mandat.judge.exercise.StepCheck;
import dev.mandat.judge.exercise.Track;
import java.util.Map;

/**
 * A learner's verdict on one exercise, with the files that are theirs to edit.
 *
 * @param check the index of the first check that fails
 */
public record WorkReport(
        Track track, int number, CheckStatus status, int check, String message, Map<String, String> files) {

    public static WorkReport of(Exercise exercise, ExerciseVerdict verdict, Map<String, String> files) {
        return new WorkReport(
                exercise.track(),
                exercise.number(),
                verdict.status(),
                verdict.firstFailing(),
                verdict.firstFailure().map(StepCheck::message).orElse(""),
                files);
    }
}
