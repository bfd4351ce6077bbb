package dev.mandat.core.spec;

import java.util.Set;
import java.util.TreeSet;

/** A scenario with its own and its inherited tags, without their {@code @}. {@code place} is file and line. */
public record Scenario(String name, Set<String> tags, String place) {
    public String label() {
        return (String.join(" ", new TreeSet<>(tags)) + " \"" + name + "\"").strip();
    }

    public static String tag(String written) {
        String tag = written.strip();
        return tag.startsWith("@") ? tag.substring(1) : tag;
    }
}
