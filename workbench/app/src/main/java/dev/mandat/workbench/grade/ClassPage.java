package dev.mandat.workbench.grade;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import dev.mandat.core.input.Wording;
import dev.mandat.files.TextFile;
import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.GuidedExercise;
import dev.mandat.judge.exercise.StepCheck;
import dev.mandat.judge.exercise.Track;
import dev.mandat.judge.grade.ClassResults;
import dev.mandat.judge.grade.ClassResults.Hurdle;
import dev.mandat.judge.grade.ClassResults.Learner;
import dev.mandat.judge.grade.Mark;
import dev.mandat.judge.grade.Mark.Standing;
import dev.mandat.workbench.screen.SafeCharacters;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Results as one HTML page that needs nothing else. The template escapes every value. */
record ClassPage(ClassResults results, Reader reader) {
    private static final Mustache TEMPLATE = new DefaultMustacheFactory()
            .compile(
                    new StringReader(TextFile.resource(ClassPage.class, "class.html.mustache")
                            .orElseThrow()),
                    "class");

    enum Reader {
        TRAINER,
        /** Sees counts alone: a message or a diff could hold a name. */
        ROOM,
        /** The only one in the results. */
        LEARNER
    }

    private static final int HURDLES = 8;

    String html() {
        return TEMPLATE.execute(new StringWriter(), values()).toString();
    }

    private Map<String, Object> values() {
        List<Learner> learners = results.learners();
        Track first = results.tracks().get(0);
        return Map.of(
                "title", reader == Reader.LEARNER ? "Your results" : "Class results",
                "showsClass", reader != Reader.LEARNER,
                "showsNames", reader != Reader.ROOM,
                "size", learners.size(),
                "noun", first.noun,
                "finished",
                        learners.stream()
                                .filter(learner -> learner.passed(first)
                                        == learner.marks(first).size())
                                .count(),
                "tracks", results.tracks().stream().map(this::track).toList(),
                "hurdles",
                        results.hurdles().stream()
                                .limit(HURDLES)
                                .map(ClassPage::hurdle)
                                .toList(),
                "learners",
                        IntStream.range(0, learners.size())
                                .mapToObj(index -> learner(
                                        index,
                                        mark -> mark.wasJudged()
                                                || (first == Track.LEVELS
                                                        && mark.exercise().track() == first)))
                                .toList());
    }

    private Map<String, Object> track(Track track) {
        return Map.of(
                "noun", track.noun,
                "exercises",
                        results.exercises(track).stream().map(this::exercise).toList(),
                "rows",
                        IntStream.range(0, results.learners().size())
                                .mapToObj(index ->
                                        learner(index, mark -> mark.exercise().track() == track))
                                .toList());
    }

    private Map<String, Object> exercise(Exercise exercise) {
        List<Map<String, Object>> shares = Arrays.stream(Standing.values())
                .filter(standing -> results.count(exercise, standing) > 0)
                .map(standing -> Map.<String, Object>of(
                        "kind", kind(standing), "words", standing.words, "count", results.count(exercise, standing)))
                .toList();
        return Map.of(
                "number",
                exercise.number(),
                "label",
                exercise.capitalizedName(),
                "title",
                exercise.title(),
                "passed",
                results.count(exercise, Standing.PASS),
                "shares",
                shares,
                "shown",
                exercise.track() == Track.LEVELS
                        || results.count(exercise, Standing.MISSING)
                                < results.learners().size());
    }

    private static Map<String, Object> hurdle(Hurdle hurdle) {
        return Map.of("count", hurdle.learners(), "place", Wording.capitalized(hurdle.place()));
    }

    private Map<String, Object> learner(int index, Predicate<Mark> shown) {
        Learner learner = results.learners().get(index);
        return Map.of(
                "id", index + 1,
                "remarks",
                        learner.notes().stream().map(SafeCharacters::harmless).toList(),
                "name", SafeCharacters.harmless(learner.name()),
                "marks",
                        learner.marks().stream()
                                .filter(shown)
                                .map(ClassPage::mark)
                                .toList());
    }

    private static Map<String, Object> mark(Mark mark) {
        List<StepCheck> checks = switch (mark.standing()) {
            case FAIL -> mark.verdict().checks();
            case ERROR, UNREADABLE -> mark.verdict().firstFailure().stream().toList();
            case PASS, UNTOUCHED, MISSING -> List.of();
        };
        return Map.of(
                "anchor",
                mark.exercise().name().replace(' ', '-'),
                "heading",
                mark.exercise().heading(),
                "kind",
                kind(mark.standing()),
                "summary",
                mark.summary(),
                "checks",
                checks.stream().map(ClassPage::check).toList(),
                "notes",
                mark.verdict().notes().stream().map(SafeCharacters::harmless).toList(),
                "hint",
                mark.standing() == Standing.FAIL && mark.exercise() instanceof GuidedExercise guided
                        ? guided.hints(mark.verdict()).texts().subList(0, 1)
                        : List.of(),
                "hasDiff",
                !mark.diff().isEmpty(),
                "diff",
                SafeCharacters.harmless(mark.diff())
                        .lines()
                        .map(ClassPage::diffLine)
                        .toList());
    }

    private static Map<String, Object> check(StepCheck check) {
        return Map.of(
                "status", check.status(),
                "step", check.name(),
                "message", SafeCharacters.harmless(check.message()),
                "place", SafeCharacters.harmless(check.place()));
    }

    private static Map<String, Object> diffLine(String line) {
        if (line.startsWith("--- a/") || line.startsWith("+++ b/") || line.startsWith("@@")) {
            return Map.of("role", "head", "text", line);
        }
        return Map.of("role", line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "same", "text", line);
    }

    private static String kind(Standing standing) {
        return standing.name().toLowerCase(Locale.ROOT);
    }
}
