package dev.mandat.benchmark;

import java.io.IOException;
import java.nio.file.Path;

/** Large inputs in a small heap. Ten times the input may take ten times as long, and no more. */
final class Growth {
    private Growth() {}

    static void report(Lab lab, Table table) throws IOException, InterruptedException {
        Call large = lab.mandat(Inputs.repository(lab.newFolder(), 1000), "report", "--json");
        Call tenth = lab.mandat(Inputs.repository(lab.newFolder(), 100), "report", "--json");
        compare(table, "`report`, 1,000 mandates and 1,000,000 lines", large.printing("FEAT-0999"), tenth);
    }

    static void replay(Lab lab, Table table) throws IOException, InterruptedException {
        compare(table, "`replay`, 200 MB", replaying(lab, 200), replaying(lab, 20));
    }

    private static Call replaying(Lab lab, long megabytes) throws IOException {
        Path file = Inputs.transcript(lab.newFolder().resolve("run.jsonl"), megabytes * 1_000_000);
        return lab.mandat(lab.scratch(), "replay", "--json", file.toString()).printing("\"paused_at\":null.*12\\.5");
    }

    private static void compare(Table table, String work, Call large, Call tenth)
            throws IOException, InterruptedException {
        double[] millis = Timed.race(3, inSmallHeap(large), inSmallHeap(tenth));
        table.atMost(work + ", 128 MB heap", millis[0], "a tenth of it", millis[1], 10);
    }

    private static Call inSmallHeap(Call call) {
        return call.withEnv("MANDAT_JAVA_OPTS", "-Xmx128m");
    }
}
