package dev.mandat.judge.verdict;

import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestResult;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelStep;
import dev.mandat.judge.work.LearnerWork;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Proves by running it that a learner's test is worth something: it fails, by an assertion, on code that lacks the fix,
 * and passes on the same code with it. That works in whatever order the learner did things.
 */
record RedBeforeGreen(Level level, LevelStep step, LevelStep.Proof proof, LevelTestRuns runs) {

    Optional<FailureMessage> doubt(LearnerWork work) throws InterruptedException {
        FailureMessage missing = new FailureMessage(proof.missing(), step.file());
        if (!work.hasChanged("src/test/")) {
            return Optional.of(missing);
        }
        Map<String, String> unfixed = mainSources(level.part(proof.withoutFix()));
        Map<String, String> fixed = mainSources(level.solved());
        fixed.keySet().retainAll(unfixed.keySet());
        Map<String, String> files = new TreeMap<>(work.files());
        level.steps().forEach(each -> each.tests().forEach(name -> files.remove(LevelTestRuns.sourceOf(name))));
        files.putAll(unfixed);

        Optional<FailureMessage> leftOut = Optional.empty();
        TestReport without = runs.of(level, files);
        // A file that leans on the learner's own version of the replaced code cannot take part. The others still can.
        while (without instanceof TestReport.NotCompiled broken && leaveOut(broken, files, unfixed.keySet())) {
            leftOut = Optional.of(new FailureMessage(
                    "To be run against the code without the fix, your test may use only what the starter had. "
                            + broken.problems().get(0).message(),
                    broken.problems().get(0).place().toString()));
            without = runs.of(level, files);
        }
        List<TestResult> red = counting(without)
                .filter(test -> test.status() == TestResult.Status.FAILED)
                .toList();
        if (red.isEmpty()) {
            return Optional.of(counting(without)
                    .filter(test -> test.status() == TestResult.Status.ERROR)
                    .findFirst()
                    .map(test -> prefixed(
                            "Only a failed assertion counts as red. On code that lacks the fix, your test ends in an error"
                                    + " before it asserts anything. ",
                            test))
                    .orElse(leftOut.orElse(missing)));
        }
        files.putAll(fixed);
        List<TestResult> with = counting(runs.of(level, files)).toList();
        if (red.stream().anyMatch(test -> with.stream().anyMatch(again -> again.passed() && isSame(test, again)))) {
            return Optional.empty();
        }
        return Optional.of(prefixed(
                "Your test fails even when the rule is right. ",
                with.stream()
                        .filter(again -> isSame(red.get(0), again))
                        .findFirst()
                        .orElse(red.get(0))));
    }

    private boolean leaveOut(TestReport.NotCompiled broken, Map<String, String> files, Set<String> replaced) {
        return files.keySet()
                .removeAll(broken.problems().stream()
                        .map(problem -> problem.place().file())
                        .filter(file -> level.mayEdit(file) && !replaced.contains(file))
                        .collect(Collectors.toSet()));
    }

    private Stream<TestResult> counting(TestReport report) {
        return report instanceof TestReport.Ran ran
                ? ran.results().stream()
                        .filter(test -> proof.tag().isEmpty() || test.tags().contains(proof.tag()))
                : Stream.empty();
    }

    private static boolean isSame(TestResult one, TestResult other) {
        return List.of(one.owner(), one.name(), one.title())
                .equals(List.of(other.owner(), other.name(), other.title()));
    }

    private static FailureMessage prefixed(String lead, TestResult test) {
        FailureMessage own = FailureMessage.ofOwn(test);
        return new FailureMessage(lead + own.message(), own.place());
    }

    private static Map<String, String> mainSources(Map<String, byte[]> part) {
        Map<String, String> files = LearnerWork.texts(part);
        files.keySet().removeIf(path -> !path.startsWith("src/main/"));
        return files;
    }
}
