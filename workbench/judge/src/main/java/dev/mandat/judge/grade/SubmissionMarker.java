package dev.mandat.judge.grade;

import dev.mandat.core.input.BadInput;
import dev.mandat.judge.grade.ClassResults.Learner;
import dev.mandat.judge.grade.Mark.Standing;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.verdict.LevelJudge;
import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.judge.work.LearnerWork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Marks one submission after another. Whatever is wrong with one of them ends up in its own marks. */
record SubmissionMarker(List<Level> levels, LevelJudge judge) {
    private static final int LONGEST_DIFF = 50_000;

    Learner mark(Submission submission) throws InterruptedException, IOException {
        Submission.Contents contents;
        try {
            contents = submission.open();
        } catch (IOException | RuntimeException e) {
            return new Learner(
                    submission.name(),
                    levels.stream().map(level -> unreadable(level, e)).toList());
        }
        try (contents) {
            List<Mark> marks = new ArrayList<>();
            for (Level level : levels) {
                marks.add(mark(level, contents));
            }
            return new Learner(submission.name(), marks);
        }
    }

    private Mark mark(Level level, Submission.Contents contents) throws InterruptedException {
        Map<String, byte[]> files;
        try {
            files = contents.of(level);
        } catch (IOException | RuntimeException e) {
            return unreadable(level, e);
        }
        if (files.isEmpty()) {
            return new Mark(LevelVerdict.error(level, level.folder() + " was not handed in."), Standing.MISSING, "");
        }
        String diff = new LearnerWork(level, files).diff();
        return Mark.judged(
                verdict(level, files),
                diff.length() > LONGEST_DIFF ? diff.substring(0, LONGEST_DIFF) + "\n… (the rest is not shown)" : diff);
    }

    private LevelVerdict verdict(Level level, Map<String, byte[]> files) throws InterruptedException {
        try {
            return judge.judge(level, files);
        } catch (UncheckedIOException | IllegalArgumentException e) {
            return LevelVerdict.error(level, "This work could not be run: " + e.getMessage());
        }
    }

    private static Mark unreadable(Level level, Exception cause) {
        String fix = cause instanceof BadInput known ? known.fix() : Submission.PACK;
        String reason = "This work cannot be read: " + cause.getMessage() + ". " + fix;
        return new Mark(LevelVerdict.error(level, reason), Standing.UNREADABLE, "");
    }
}
