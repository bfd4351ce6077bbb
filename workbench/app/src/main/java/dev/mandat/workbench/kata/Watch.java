package dev.mandat.workbench.kata;

import static java.util.Objects.requireNonNull;

import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.judge.verdict.CheckStatus;
import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Keyboard;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The loop of {@code kata watch}: a save gives a verdict, and a key gives help. */
final class Watch {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(15);
    private static final int LOOKS_PER_GLANCE = 20;

    private final KataProgress kata;
    private final CliSession session;
    private final Screen out;
    private final boolean follows;
    private final Map<Integer, SaveDetector> saves = new HashMap<>();
    private Level level;
    private List<ListCommand.Row> rows = List.of();

    /** If it {@code follows}, a save in another level turns to that level. */
    Watch(Level level, boolean follows, KataProgress kata, CliSession session) {
        this.level = level;
        this.follows = follows;
        this.kata = kata;
        this.session = session;
        this.out = session.out();
        Levels.all()
                .forEach(each -> saves.put(
                        each.number(), new SaveDetector(kata.workspace().folder(each))));
    }

    void until(Keyboard.Keys keys) throws IOException, InterruptedException {
        session.err().status("Starting the tests...");
        show();
        for (long looks = 0; !session.jsonOut().orElse(out).isClosed(); looks++) {
            char key = Character.toLowerCase(keys.poll(BETWEEN_LOOKS).orElse(' '));
            if (key == 'q' || key == '\u0004') {
                return;
            }
            if (press(key) || wasSaved(level) || (follows && looks % LOOKS_PER_GLANCE == 0 && turnsToAnother())) {
                show();
            }
        }
    }

    /** Returns whether the key turned to another level. */
    private boolean press(char key) throws IOException, InterruptedException {
        if ((key == 'h' || key == 'l') && out.display().terminal()) {
            show();
        }
        if (key == 'h') {
            out.blank();
            HintCommand.give(level, kata, out);
        } else if (key == 'l') {
            out.blank();
            ListCommand.print(ListCommand.rows(kata), out);
        }
        int wanted =
                key == 'n' ? VerdictView.next(level).orElse(Levels.all().get(0)).number() : Character.digit(key, 10);
        if (saves.containsKey(wanted)) {
            level = Levels.numbered(wanted);
        }
        return saves.containsKey(wanted);
    }

    private boolean turnsToAnother() throws InterruptedException {
        for (Level other : Levels.all()) {
            if (wasSaved(other)) {
                level = other;
                return true;
            }
        }
        return false;
    }

    private boolean wasSaved(Level which) throws InterruptedException {
        return requireNonNull(saves.get(which.number())).happened();
    }

    /** A verdict on files that changed while it was being reached is not shown. */
    private void show() throws InterruptedException {
        LevelVerdict verdict = kata.verdict(level);
        while (wasSaved(level)) {
            verdict = kata.verdict(level);
        }
        session.json(verdict);
        if (!session.isJson()) {
            // Code that does not run says nothing of the steps, so the bar stays where it was.
            if (verdict.status() != CheckStatus.ERROR || rows.isEmpty()) {
                rows = ListCommand.rows(kata);
            }
            session.err().status("");
            out.clear();
            new VerdictView(kata.workspace(), out).print(level, verdict);
            printFooter(verdict.passed());
        }
    }

    private void printFooter(boolean solved) {
        int done = rows.stream().mapToInt(row -> (int) row.stepsPassed()).sum();
        int all = rows.stream().mapToInt(ListCommand.Row::steps).sum();
        out.blank();
        out.line(Style.GOOD
                .of("█".repeat(done))
                .then(Style.DIM, "░".repeat(all - done))
                .then(" " + done + " of " + all + " steps"
                        + (done == all ? ". Now try `mandat init` on your own repository." : "")));
        Text keys = Style.DIM.of("Watching for saves.");
        for (String word : List.of("hint", "list", "next level", "quit")) {
            keys = keys.then("  ")
                    .then(Style.COMMAND, word.substring(0, 1))
                    .then(solved && word.startsWith("n") ? Style.STRONG : Style.PLAIN, " " + word);
        }
        out.line(keys);
    }
}
