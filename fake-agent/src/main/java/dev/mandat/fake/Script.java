package dev.mandat.fake;

import java.util.List;
import java.util.stream.IntStream;

/** What an agent would do and say, step by step. It holds no verdict. */
public record Script(String name, String description, List<ScriptStep> steps) {
    int indexOf(String stepName) {
        return IntStream.range(0, steps.size())
                .filter(i -> steps.get(i).name().equals(stepName))
                .findFirst()
                .orElse(-1);
    }
}
