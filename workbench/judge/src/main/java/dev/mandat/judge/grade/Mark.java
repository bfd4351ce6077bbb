package dev.mandat.judge.grade;

import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.judge.verdict.StepCheck;
import java.util.Optional;

/** One learner's verdict on one level, with what a trainer wants to see beside it. */
public record Mark(LevelVerdict verdict, Standing standing, String diff) {

    public enum Standing {
        PASS("pass"),
        FAIL("fail"),
        ERROR("error"),
        UNTOUCHED("to do"),
        MISSING("missing"),
        UNREADABLE("broken");

        public final String words;

        Standing(String words) {
            this.words = words;
        }
    }

    static Mark judged(LevelVerdict verdict, String diff) {
        Standing standing = switch (verdict.status()) {
            case PASS -> Standing.PASS;
            case FAIL -> diff.isEmpty() ? Standing.UNTOUCHED : Standing.FAIL;
            case ERROR -> Standing.ERROR;
        };
        return new Mark(verdict, standing, diff);
    }

    /** The step that this learner tried and did not get past. */
    Optional<StepCheck> stuckAt() {
        return standing == Standing.FAIL ? verdict.firstFailure() : Optional.empty();
    }

    /** For a cell of a table. */
    public String summary() {
        return standing == Standing.FAIL
                ? verdict.stepsPassed() + " of " + verdict.checks().size()
                : standing.words;
    }
}
