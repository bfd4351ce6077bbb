package dev.mandat.judge.verdict;

import dev.mandat.core.input.Wording;
import dev.mandat.engine.TestEngine;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestResult;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelStep;
import dev.mandat.judge.work.LearnerWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The one judgement behind {@code kata check}, {@code kata watch} and {@code grade}. */
public final class LevelJudge {
    private final LevelTestRuns runs;

    public LevelJudge(TestEngine engine) {
        this.runs = new LevelTestRuns(engine);
    }

    public LevelVerdict judge(Level level, Map<String, byte[]> handedIn) throws InterruptedException {
        LearnerWork work = new LearnerWork(level, handedIn);
        if (work.unreadable().isPresent()) {
            String file = work.unreadable().get();
            return LevelVerdict.error(
                    level, "This file is not UTF-8 text. Save it again with the encoding UTF-8.", file, work.notes());
        }
        Map<String, String> files = new TreeMap<>(work.files());
        files.putAll(LearnerWork.texts(level.extraChecks()));
        TestReport report = runs.of(level, files);
        Optional<FailureMessage> trouble = FailureMessage.in(report, level);
        if (trouble.isPresent()) {
            String leftOut = work.codeLeftOut().isEmpty() || !(report instanceof TestReport.NotCompiled)
                    ? ""
                    : "\nOnly the package kata is yours, so this was left out: " + Wording.some(work.codeLeftOut());
            return LevelVerdict.error(
                    level, trouble.get().message() + leftOut, trouble.get().place(), work.notes());
        }
        List<TestResult> results = ((TestReport.Ran) report).results();
        List<StepCheck> checks = new ArrayList<>();
        for (LevelStep step : level.steps()) {
            Optional<FailureMessage> first = firstFailure(level, step, results);
            if (first.isEmpty() && step.proof().isPresent()) {
                first = new RedBeforeGreen(level, step, step.proof().get(), runs).doubt(work);
            }
            checks.add(first.map(
                            failure -> new StepCheck(step.name(), CheckStatus.FAIL, failure.message(), failure.place()))
                    .orElse(new StepCheck(step.name(), CheckStatus.PASS, "", "")));
        }
        return LevelVerdict.of(level, checks, work.notes());
    }

    /** What the learner can see and run comes before the extra checks. */
    private static Optional<FailureMessage> firstFailure(Level level, LevelStep step, List<TestResult> results) {
        Set<String> extraFiles = level.extraChecks().keySet();
        Map<Boolean, List<String>> classes = step.tests().stream()
                .collect(Collectors.partitioningBy(name -> extraFiles.contains(LevelTestRuns.sourceOf(name))));
        return firstAmong(classes.getOrDefault(false, List.of()), results)
                .or(() -> results.stream()
                        .filter(test -> step.judgesOwnTests() && !level.checksWith(test.owner()))
                        .filter(test -> !test.passed() && test.status() != TestResult.Status.SKIPPED)
                        .findFirst()
                        .map(FailureMessage::ofOwn))
                .or(() -> firstAmong(classes.getOrDefault(true, List.of()), results)
                        .map(extra -> new FailureMessage(
                                "The supplied tests pass, but the same rule fails with other values. "
                                        + extra.message(),
                                step.file())));
    }

    /** A class that gave no result has not passed. */
    private static Optional<FailureMessage> firstAmong(List<String> classes, List<TestResult> results) {
        for (String name : classes) {
            List<TestResult> own =
                    results.stream().filter(test -> test.owner().equals(name)).toList();
            Optional<FailureMessage> failure = own.isEmpty()
                    ? Optional.of(new FailureMessage(name + " did not run.", ""))
                    : own.stream().filter(test -> !test.passed()).findFirst().map(FailureMessage::of);
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }
}
