package dev.mandat.engine.compile;

import dev.mandat.engine.Problem;
import java.util.List;

/** The sources do not compile. */
public final class CompileErrors extends Exception {
    private final List<Problem> problems;

    CompileErrors(List<Problem> problems) {
        super(null, null, false, false);
        this.problems = problems;
    }

    public List<Problem> problems() {
        return problems;
    }
}
