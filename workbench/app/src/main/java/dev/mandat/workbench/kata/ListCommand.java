package dev.mandat.workbench.kata;

import dev.mandat.engine.TestEngine;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Subcommand;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code mandat kata list}. */
@Command(name = "list", description = "Show the levels, and how far you are in each.", footer = "  mandat kata list")
final class ListCommand extends Subcommand {
    record Row(int level, String title, int minutes, String status, long stepsPassed, int steps) {}

    @Override
    public Exit run(CliSession session) throws InterruptedException {
        try (KataProgress course = new KataProgress(KataWorkspace.of(session), new TestEngine())) {
            List<Row> rows = rows(course);
            print(rows, session.out());
            session.out().blank();
            session.out().say("`mandat kata watch` judges each save. KATA.md has the whole text.");
            session.json(Map.of("levels", rows));
        }
        return Exit.OK;
    }

    static List<Row> rows(KataProgress course) throws InterruptedException {
        List<Row> rows = new ArrayList<>();
        for (Level level : Levels.all()) {
            Optional<LevelVerdict> verdict = course.progress(level);
            rows.add(new Row(
                    level.number(),
                    level.title(),
                    level.minutes(),
                    verdict.map(known -> known.status().toString()).orElse("not_started"),
                    verdict.map(LevelVerdict::stepsPassed).orElse(0L),
                    level.steps().size()));
        }
        return rows;
    }

    static void print(List<Row> rows, Screen out) {
        out.table(
                List.of("level", "", "minutes", "progress"),
                rows.stream()
                        .map(row -> List.of(
                                Text.of(Integer.toString(row.level())),
                                Text.of(row.title()),
                                Text.of(Integer.toString(row.minutes())),
                                progress(row)))
                        .toList());
    }

    private static Text progress(Row row) {
        return switch (row.status()) {
            case "pass" -> Style.GOOD.of("✓ solved");
            case "fail" -> Style.WARN.of(row.stepsPassed() + " of " + row.steps() + " steps");
            case "error" -> Style.BAD.of("✗ does not run");
            default -> Style.DIM.of("not started");
        };
    }
}
