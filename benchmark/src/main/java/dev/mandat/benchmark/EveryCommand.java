package dev.mandat.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;

/** Each command from a shell and inside the REPL, on a small and a large input. It has no targets: it finds gaps. */
final class EveryCommand {
    private static final String COLUMNS = "command | input | launcher | REPL";
    private static final int ROUNDS = 3;

    private final Lab lab;
    private final Table table;
    private int fresh;

    private EveryCommand(Lab lab, Table table) {
        this.lab = lab;
        this.table = table;
    }

    static void measure(Lab lab, Table table) throws IOException, InterruptedException {
        EveryCommand commands = new EveryCommand(lab, table);
        commands.governance(lab.madeBy("sandbox"), "the shop", 20_000, 3);
        commands.governance(Inputs.repository(lab.madeBy("sandbox"), 200), "200 mandates", 20_000_000, 5000);
        commands.time(lab.home(), "", "help", "demo compliant", "demo all", "layers", "doctor");
        commands.time(lab.newFolder(), "", "sandbox NEW", "kata init NEW", "demo all --html demos.html");
        commands.kata();
    }

    private void governance(Path root, String size, long transcriptBytes, int evidenceLines)
            throws IOException, InterruptedException {
        // The user's own test command would be most of the time of `run` and `gate`.
        Lab.write(root, Map.of("mandat.toml", "features = [\"features\"]\nverify = \"true\"\n"));
        // Or all but the first three runs would be refusals, which are quick.
        Files.writeString(
                root.resolve("mandates/FEAT-042.toml"),
                "[stop]\nmax_runs_without_green = 99\n",
                StandardOpenOption.APPEND);
        Lab.commit(root);
        time(root, size, "check --all", "report", "trace", "gate --base HEAD", "init --dry-run", "accept FEAT-042");
        time(root, size, "run FEAT-042 --prompt prompts/FEAT-042.md --agent fake:spec-proposal");
        Path files = lab.newFolder();
        Inputs.transcript(files.resolve("run.jsonl"), transcriptBytes);
        Files.writeString(files.resolve("handoff.md"), Inputs.handoff(evidenceLines));
        time(files, transcriptBytes / 1000 + " kB", "replay run.jsonl");
        time(files, evidenceLines + " lines of evidence", "handoff handoff.md");
    }

    private void kata() throws IOException, InterruptedException {
        Path project = lab.madeBy("kata", "init");
        time(project, "starters", "kata check 1", "kata hint 1", "kata list");
        time(project, "starters", "defend check 1", "defend check 8", "review list", "review 2 --answer approve");
        Classroom.handIn(lab, 0, project);
        time(project, "solved", "kata check 3", "kata solution 3", "kata pack NEW");
        time(Classroom.of(lab, 3), "3 learners", "grade . --levels 1,2,3");
    }

    private void time(Path folder, String input, String... lines) throws IOException, InterruptedException {
        try (Conversation repl = new Conversation(lab.mandat(folder))) {
            repl.readThrough(StartUp.PROMPT);
            for (String line : lines) {
                Timed launched = () -> lab.mandat(folder, words(line).split(" "))
                        .printing("\\A(?![\\s\\S]*(?m:^error: ))")
                        .millis();
                Timed typed = () -> {
                    long start = System.nanoTime();
                    repl.type(words(line));
                    repl.readThrough(StartUp.PROMPT);
                    return Timed.since(start);
                };
                double[] millis = Timed.race(ROUNDS, launched, typed);
                String name = "`" + line.replaceFirst(" (NEW|FEAT|--(?!html)|\\.|\\w+\\.).*", "") + "`";
                table.row(COLUMNS, name, input, Table.time(millis[0]), Table.time(millis[1]));
            }
        }
    }

    private String words(String line) {
        return line.replace("NEW", "new-" + fresh++);
    }
}
