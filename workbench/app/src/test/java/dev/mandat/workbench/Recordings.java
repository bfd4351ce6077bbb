package dev.mandat.workbench;

import dev.mandat.files.TextFile;

/** What Claude Code 2.1.328 printed, and gave its hooks, against a scripted API. */
public final class Recordings {
    private Recordings() {}

    public static String text(String name) {
        return TextFile.resource(Recordings.class, "recordings/" + name + ".jsonl")
                .orElseThrow();
    }
}
