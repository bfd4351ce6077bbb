package dev.mandat.judge.grade;

import static java.util.stream.Collectors.groupingBy;

import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.Track;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The marks of a whole class. Every report is a view of this. */
public record ClassResults(List<Exercise> exercises, List<Learner> learners) {

    public record Learner(String name, List<Mark> marks, List<String> notes) {
        public List<Mark> marks(Track track) {
            return marks.stream()
                    .filter(mark -> mark.exercise().track() == track)
                    .toList();
        }

        public long passed(Track track) {
            return marks(track).stream().filter(mark -> mark.verdict().passed()).count();
        }

        public Mark mark(Exercise exercise) {
            return marks(exercise.track()).stream()
                    .filter(mark -> mark.exercise().number() == exercise.number())
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** {@code place} names an exercise and one of its checks. It holds nothing that a learner wrote. */
    public record Hurdle(String place, long learners) {

        /** The most crowded first. */
        public static List<Hurdle> among(Stream<String> places) {
            return places.collect(groupingBy(place -> place, TreeMap::new, Collectors.counting())).entrySet().stream()
                    .map(count -> new Hurdle(count.getKey(), count.getValue()))
                    .sorted(Comparator.comparingLong(hurdle -> -hurdle.learners()))
                    .toList();
        }
    }

    /** Each track of which somebody has handed anything in, or else the levels. */
    public List<Track> tracks() {
        List<Track> begun = Stream.of(Track.values())
                .filter(track -> learners.stream()
                        .flatMap(learner -> learner.marks(track).stream())
                        .anyMatch(Mark::wasJudged))
                .toList();
        return begun.isEmpty() ? List.of(Track.LEVELS) : begun;
    }

    public List<Exercise> exercises(Track track) {
        return exercises.stream().filter(exercise -> exercise.track() == track).toList();
    }

    public long count(Exercise exercise, Mark.Standing standing) {
        return learners.stream()
                .filter(learner -> learner.mark(exercise).standing() == standing)
                .count();
    }

    public List<Hurdle> hurdles() {
        return Hurdle.among(learners.stream()
                .flatMap(learner -> learner.marks().stream())
                .filter(mark -> mark.standing() == Mark.Standing.FAIL || mark.standing() == Mark.Standing.ERROR)
                .map(mark -> mark.exercise()
                        .placeOf(mark.verdict().status(), mark.verdict().firstFailing())));
    }

    /** What one learner may see. */
    public ClassResults only(Learner learner) {
        return new ClassResults(exercises, List.of(learner));
    }
}
