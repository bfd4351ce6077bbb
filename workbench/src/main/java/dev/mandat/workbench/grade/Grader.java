package dev.mandat.workbench.grade;

import dev.mandat.engine.TestEngine;
import dev.mandat.solutions.level.Level;
import dev.mandat.workbench.command.Cores;
import dev.mandat.workbench.grade.Results.Learner;
import dev.mandat.workbench.screen.Screen;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;

/** Shares the submissions out among several test engines. */
final class Grader {
    private static final int PROGRESS_LINES = 10;

    private final List<Level> levels;
    private final int jobs;

    Grader(List<Level> levels, int jobs) {
        this.levels = levels;
        this.jobs = jobs;
    }

    /** In the order of the submissions. */
    List<Learner> grade(List<Submission> submissions, Screen progress) throws IOException, InterruptedException {
        List<TestEngine> engines = Stream.generate(TestEngine::started)
                .limit(Math.min(jobs, submissions.size()))
                .toList();
        BlockingQueue<Marker> idle = new ArrayBlockingQueue<>(engines.size());

        try {
            engines.forEach(engine -> idle.add(new Marker(levels, engine)));
            return Cores.map(
                    submissions,
                    engines.size(),
                    submission -> mark(submission, idle),
                    done -> show(progress, done, submissions.size()));
        } finally {
            engines.forEach(TestEngine::close);
            progress.status("");
        }
    }

    private static Learner mark(Submission submission, BlockingQueue<Marker> idle)
            throws IOException, InterruptedException {
        Marker marker = idle.take();
        try {
            return marker.mark(submission);
        } finally {
            idle.add(marker);
        }
    }

    /** A log cannot be redrawn, so it gets only a few lines. */
    private static void show(Screen progress, int done, int all) {
        String text = "Grading " + (done + 1) + " of " + all + "…";
        if (progress.display().terminal()) {
            progress.status(text);
        } else if (done % Math.max(PROGRESS_LINES, all / PROGRESS_LINES) == 0) {
            progress.line(text);
        }
    }
}
