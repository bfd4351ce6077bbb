package dev.mandat.workbench.grade;

import dev.mandat.solutions.judge.Check;
import dev.mandat.solutions.judge.Verdict;
import java.util.Optional;

/** One learner's verdict on one level, with what a trainer wants to see beside it. */
record Mark(Verdict verdict, Standing standing, String diff) {

    enum Standing {
        PASS("pass"),
        FAIL("fail"),
        ERROR("error"),
        UNTOUCHED("to do"),
        MISSING("missing"),
        UNREADABLE("broken");

        final String words;

        Standing(String words) {
            this.words = words;
        }
    }

    static Mark judged(Verdict verdict, String diff) {
        Standing standing = switch (verdict.status()) {
            case PASS -> Standing.PASS;
            case FAIL -> diff.isEmpty() ? Standing.UNTOUCHED : Standing.FAIL;
            case ERROR -> Standing.ERROR;
        };
        return new Mark(verdict, standing, diff);
    }

    /** The step that this learner tried and did not get past. */
    Optional<Check> stuckAt() {
        return standing == Standing.FAIL ? verdict.firstFailure() : Optional.empty();
    }

    /** For a cell of a table. */
    String summary() {
        return standing == Standing.FAIL
                ? verdict.stepsPassed() + " of " + verdict.checks().size()
                : standing.words;
    }
}
