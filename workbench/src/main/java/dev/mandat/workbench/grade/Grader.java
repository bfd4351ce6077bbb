package dev.mandat.workbench.grade;

import dev.mandat.engine.TestEngine;
import dev.mandat.solutions.level.Level;
import dev.mandat.workbench.grade.Results.Learner;
import dev.mandat.workbench.screen.Screen;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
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
        ExecutorService threads = Executors.newFixedThreadPool(engines.size());
        try {
            engines.forEach(engine -> idle.add(new Marker(levels, engine)));
            List<Future<Learner>> pending = submissions.stream()
                    .map(submission -> threads.submit(() -> mark(submission, idle)))
                    .toList();
            List<Learner> learners = new ArrayList<>();
            for (Future<Learner> learner : pending) {
                show(progress, learners.size(), pending.size());
                learners.add(learner.get());
            }
            return learners;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException machineTrouble) {
                throw machineTrouble;
            }
            throw new IOException(e.getCause());
        } finally {
            threads.shutdownNow();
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
