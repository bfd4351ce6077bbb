package dev.mandat.judge.grade;

import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.Track;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The marks of a whole class. Every report is a view of this. */
public record ClassResults(List<Exercise> exercises, List<Learner> learners) {

    public record Learner(String name, List<Mark> marks) {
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

    public record Hurdle(Exercise exercise, String check, List<String> learners) {
        public String place() {
            return exercise.name() + (exercise.track() == Track.LEVELS ? ", step " : ": ") + check;
        }
    }

    /** The levels, and each other track of which somebody has handed anything in. */
    public List<Track> tracks() {
        return Stream.of(Track.values())
                .filter(track -> track == Track.LEVELS
                        || learners.stream()
                                .flatMap(learner -> learner.marks(track).stream())
                                .anyMatch(Mark::wasJudged))
                .toList();
    }

    public List<Exercise> exercises(Track track) {
        return exercises.stream().filter(exercise -> exercise.track() == track).toList();
    }

    public long count(Exercise exercise, Mark.Standing standing) {
        return learners.stream()
                .filter(learner -> learner.mark(exercise).standing() == standing)
                .count();
    }

    /** The checks where somebody is stuck, the most crowded first. */
    public List<Hurdle> hurdles() {
        List<Hurdle> hurdles = new ArrayList<>();
        for (Exercise exercise : exercises) {
            for (String check : exercise.checkNames()) {
                List<String> stuck = learners.stream()
                        .filter(learner -> learner.mark(exercise).stuckAt().equals(Optional.of(check)))
                        .map(Learner::name)
                        .toList();
                if (!stuck.isEmpty()) {
                    hurdles.add(new Hurdle(exercise, check, stuck));
                }
            }
        }
        hurdles.sort(Comparator.comparingInt(hurdle -> -hurdle.learners().size()));
        return hurdles;
    }
}
