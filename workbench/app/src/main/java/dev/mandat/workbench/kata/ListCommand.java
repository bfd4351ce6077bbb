package dev.mandat.workbench.kata;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.mandat.engine.TestEngine;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.judge.verdict.CheckStatus;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Show the levels, and how far you are in each.", footer = "  mandat kata list")
final class ListCommand extends Subcommand {
    /** {@code verdict} is null for a level that is not started. */
    record Row(
            int level,
            String title,
            int minutes,
            String status,
            long stepsPassed,
            int steps,
            @JsonIgnore @Nullable CheckStatus verdict) {}

    @Override
    public Exit run(CliSession session) throws InterruptedException {
        try (KataProgress kata = new KataProgress(KataWorkspace.of(session), new TestEngine())) {
            List<Row> rows = rows(kata);
            print(rows, session.out());
            session.out().blank();
            session.out().say("`mandat kata watch` judges each save. KATA.md has the whole text.");
            session.json(Map.of("levels", rows));
        }
        return Exit.OK;
    }

    static List<Row> rows(KataProgress kata) throws InterruptedException {
        List<Row> rows = new ArrayList<>();
        for (Level level : Levels.all()) {
            Optional<LevelVerdict> verdict = kata.progress(level);
            rows.add(new Row(
                    level.number(),
                    level.title(),
                    level.minutes(),
                    verdict.map(known -> known.status().toString()).orElse("not_started"),
                    verdict.map(LevelVerdict::stepsPassed).orElse(0L),
                    level.steps().size(),
                    verdict.map(LevelVerdict::status).orElse(null)));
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
        if (row.verdict() == null) {
            return Style.DIM.of("not started");
        }
        return switch (row.verdict()) {
            case PASS -> Style.GOOD.of("✓ solved");
            case FAIL -> Style.WARN.of(row.stepsPassed() + " of " + row.steps() + " steps");
            case ERROR -> Style.BAD.of("✗ does not run");
        };
    }
}
