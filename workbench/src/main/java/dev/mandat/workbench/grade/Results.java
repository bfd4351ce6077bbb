package dev.mandat.workbench.grade;

import dev.mandat.solutions.level.Level;
import dev.mandat.solutions.level.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The marks of a whole class. Every report is a view of this. */
record Results(List<Level> levels, List<Learner> learners) {

    /** One mark for each level, in their order. */
    record Learner(String name, List<Mark> marks) {
        long levelsPassed() {
            return marks.stream().filter(mark -> mark.verdict().passed()).count();
        }
    }

    record Hurdle(Level level, Step step, List<String> learners) {}

    Mark mark(Learner learner, Level level) {
        return learner.marks().stream()
                .filter(mark -> mark.verdict().level() == level.number())
                .findFirst()
                .orElseThrow();
    }

    long count(Level level, Mark.Standing standing) {
        return learners.stream()
                .filter(learner -> mark(learner, level).standing() == standing)
                .count();
    }

    /** The steps where somebody is stuck, the most crowded first. */
    List<Hurdle> hurdles() {
        List<Hurdle> hurdles = new ArrayList<>();
        for (Level level : levels) {
            for (Step step : level.steps()) {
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
