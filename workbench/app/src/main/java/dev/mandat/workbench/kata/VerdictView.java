package dev.mandat.workbench.kata;

import static java.util.stream.Collectors.joining;

import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.LevelStep;
import dev.mandat.judge.level.Levels;
import dev.mandat.judge.verdict.CheckStatus;
import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.judge.verdict.StepCheck;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.util.Optional;

/** A level's checklist, and the one thing to do next. */
record VerdictView(KataWorkspace workspace, Screen out) {
    private static final Text INDENT = Text.of("  ");
    private static final int LINES_SHOWN = 12;

    static Optional<Level> next(Level level) {
        return Levels.all().stream()
                .filter(other -> other.number() > level.number())
                .findFirst();
    }

    /** The first step that has not passed. */
    static Optional<LevelStep> stuckAt(Level level, LevelVerdict verdict) {
        return verdict.firstFailure()
                .map(check -> level.steps().get(verdict.checks().indexOf(check)));
    }

    void print(Level level, LevelVerdict verdict) {
        out.heading("Level " + level.number() + ": " + level.title());
        Optional<StepCheck> first = verdict.firstFailure();
        for (StepCheck check : verdict.checks()) {
            boolean current = check.status() == CheckStatus.FAIL && first.equals(Optional.of(check));
            out.line(INDENT.then(
                    check.passed()
                            ? Style.GOOD.of("✓ ").then(check.name())
                            : current
                                    ? Style.BAD.of("✗ ").then(Style.STRONG, check.name())
                                    : Style.DIM.of("· " + check.name())));
        }
        out.blank();
        if (first.isEmpty()) {
            printSolved(level);
        } else if (verdict.status() == CheckStatus.ERROR) {
            printFailure(level, first.get());
        } else {
            LevelStep step = stuckAt(level, verdict).orElseThrow();
            out.say(step.task());
            out.line(Style.DIM.of("Edit ").then(Style.COMMAND, workspace.shown(level, step.file())));
            out.blank();
            printFailure(level, first.get());
        }
        verdict.notes().forEach(note -> out.warn(Text.of(note)));
    }

    private void printSolved(Level level) {
        out.line(Style.GOOD.of("✓ Level " + level.number() + " is solved."));
        out.blank();
        level.lesson().debrief().forEach(question -> out.wrap(Style.STRONG.of("? "), Text.prose(question)));
        out.blank();
        out.say("Going further: " + level.lesson().further());
    }

    private void printFailure(Level level, StepCheck check) {
        out.wrap(
                Style.BAD.of("✗ "),
                Text.of(check.message().lines().limit(LINES_SHOWN).collect(joining("\n"))));
        if (!check.place().isEmpty()) {
            out.line(Style.DIM.of("  at " + workspace.shown(level, check.place())));
        }
    }
}
