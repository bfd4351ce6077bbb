package dev.mandat.judge.grade;

import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelStep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The marks of a whole class. Every report is a view of this. */
public record ClassResults(List<Level> levels, List<Learner> learners) {

    /** One mark for each level, in their order. */
    public record Learner(String name, List<Mark> marks) {
        public long levelsPassed() {
            return marks.stream().filter(mark -> mark.verdict().passed()).count();
        }
    }

    public record Hurdle(Level level, LevelStep step, List<String> learners) {}

    public Mark mark(Learner learner, Level level) {
        return learner.marks().stream()
                .filter(mark -> mark.verdict().level() == level.number())
                .findFirst()
                .orElseThrow();
    }

    public long count(Level level, Mark.Standing standing) {
        return learners.stream()
                .filter(learner -> mark(learner, level).standing() == standing)
                .count();
    }

    /** The steps where somebody is stuck, the most crowded first. */
    public List<Hurdle> hurdles() {
        List<Hurdle> hurdles = new ArrayList<>();
        for (Level level : levels) {
            for (LevelStep step : level.steps()) {
                List<String> stuck = learners.stream()
                        .filter(learner -> mark(learner, level)
                                .stuckAt()
                                .filter(check -> check.name().equals(step.name()))
                                .isPresent())
                        .map(Learner::name)
                        .toList();
                if (!stuck.isEmpty()) {
                    hurdles.add(new Hurdle(level, step, stuck));
                }
            }
        }
        hurdles.sort(Comparator.comparingInt(hurdle -> -hurdle.learners().size()));
        return hurdles;
    }
}
