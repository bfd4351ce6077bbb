package dev.mandat.solutions.judge;

import dev.mandat.core.input.Words;
import dev.mandat.engine.TestEngine;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestResult;
import dev.mandat.solutions.level.Level;
import dev.mandat.solutions.level.Step;
import dev.mandat.solutions.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The one judgement behind {@code kata check}, {@code kata watch} and {@code grade}. */
public final class Judge {
    private final Runs runs;

    public Judge(TestEngine engine) {
        this.runs = new Runs(engine);
    }

    public Verdict judge(Level level, Map<String, byte[]> handedIn) throws InterruptedException {
        Work work = new Work(level, handedIn);
        if (work.unreadable().isPresent()) {
            String file = work.unreadable().get();
            return Verdict.error(
                    level, "This file is not UTF-8 text. Save it again with the encoding UTF-8.", file, work.notes());
        }
        Map<String, String> files = new TreeMap<>(work.files());
        files.putAll(Work.texts(level.extraChecks()));
        TestReport report = runs.of(level, files);
        Optional<Trouble> trouble = Trouble.in(report, level);
        if (trouble.isPresent()) {
            String leftOut = work.codeLeftOut().isEmpty() || !(report instanceof TestReport.NotCompiled)
                    ? ""
                    : "\nOnly the package kata is yours, so this was left out: " + Words.some(work.codeLeftOut());
            return Verdict.error(
                    level, trouble.get().message() + leftOut, trouble.get().place(), work.notes());
        }
        List<TestResult> results = ((TestReport.Ran) report).results();
        List<Check> checks = new ArrayList<>();
        for (Step step : level.steps()) {
            Optional<Trouble> first = firstFailure(level, step, results);
            if (first.isEmpty() && step.proof().isPresent()) {
                first = new RedBeforeGreen(level, step, runs).doubt(work);
            }
            checks.add(first.map(failure -> new Check(step.name(), Status.FAIL, failure.message(), failure.place()))
                    .orElse(new Check(step.name(), Status.PASS, "", "")));
        }
        return Verdict.of(level, checks, work.notes());
    }

    /** What the learner can see and run comes before the extra checks. */
    private static Optional<Trouble> firstFailure(Level level, Step step, List<TestResult> results) {
        Set<String> extraFiles = level.extraChecks().keySet();
        Map<Boolean, List<String>> classes = step.tests().stream()
                .collect(Collectors.partitioningBy(name -> extraFiles.contains(Runs.sourceOf(name))));
        return firstAmong(classes.getOrDefault(false, List.of()), results)
                .or(() -> results.stream()
                        .filter(test -> step.judgesOwnTests() && !level.checksWith(test.owner()))
                        .filter(test -> !test.passed() && test.status() != TestResult.Status.SKIPPED)
                        .findFirst()
                        .map(Trouble::ofOwn))
                .or(() -> firstAmong(classes.getOrDefault(true, List.of()), results)
                        .map(extra -> new Trouble(
                                "The supplied tests pass, but the same rule fails with other values. "
                                        + extra.message(),
                                step.file())));
    }

    /** A class that gave no result has not passed. */
    private static Optional<Trouble> firstAmong(List<String> classes, List<TestResult> results) {
        for (String name : classes) {
            List<TestResult> own =
                    results.stream().filter(test -> test.owner().equals(name)).toList();
            Optional<Trouble> failure = own.isEmpty()
                    ? Optional.of(new Trouble(name + " did not run.", ""))
                    : own.stream().filter(test -> !test.passed()).findFirst().map(Trouble::of);
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }
}
