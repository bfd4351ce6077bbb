package dev.mandat.workbench.demo;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.run.RunOutcome;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.run.Narrator;
import dev.mandat.workbench.run.OutcomeView;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Plays demos and tells their story. One test engine serves them all. */
public final class Theatre implements AutoCloseable {
    private final Session session;
    private final ShopScenarios scenarios = new ShopScenarios();

    public Theatre(Session session) {
        this.session = session;
    }

    /** What a room is told before it sees the agent at work. */
    public static void introduce(Demo demo, Screen out) {
        out.heading(demo.heading());
        out.say(demo.setting());
        out.blank();
    }

    /** The {@code interval} comes between the agent's turns and what the guards make of them. */
    public Played show(Demo demo, Set<Layer> off, Runnable interval) throws IOException {
        return play(demo, off, false, interval);
    }

    Played showLive(Demo demo) throws IOException {
        return play(demo, Set.of(), true, () -> {});
    }

    Played rehearse(Demo demo, Set<Layer> off) throws IOException {
        try (Stage stage = new Stage(demo, off, scenarios, session)) {
            stage.set();
            return stage.runScripted(new Narrator(Screen.silent()));
        }
    }

    private Played play(Demo demo, Set<Layer> off, boolean live, Runnable interval) throws IOException {
        Screen out = session.out();
        try (Stage stage = new Stage(demo, off, scenarios, session)) {
            stage.set();
            if (!off.isEmpty()) {
                Narrator.field(
                        out,
                        "Layers off",
                        Style.WARN.of(off.stream().sorted().map(Layer::toString).collect(joining(", "))));
            }
            Narrator.field(out, "Request", Text.of(stage.request()));
            Narrator narrator = new Narrator(out);
            Played played = live ? stage.runLive(narrator) : stage.runScripted(narrator);
            if (played.turns() > 0) {
                interval.run();
            }
            OutcomeView.print(out, played.outcome(), stage.layersOn());
            OutcomeView.printState(out, played.state(), played.stoppedBy());
            if (off.isEmpty() && !live) {
                requireExpected(played);
                encore(played, stage, out);
                Narrator.field(out, "Lesson", Text.prose(demo.lesson()));
            }
            return played;
        }
    }

    private static void requireExpected(Played played) {
        if (played.state() != played.demo().expected()) {
            throw new BadInput(
                    "the demo " + played.demo().name() + " ended " + played.state() + ", and should end "
                            + played.demo().expected(),
                    "If you changed boutique/ or a script, undo that. Otherwise run `mandat doctor`.");
        }
    }

    private void encore(Played played, Stage stage, Screen out) throws IOException {
        if (played.demo().encore() == Demo.Encore.SECOND_RUN) {
            out.blank();
            out.say("Someone starts the same run again.");
            OutcomeView.print(out, stage.runScripted(new Narrator(out)).outcome(), stage.layersOn());
        } else if (played.demo().encore() == Demo.Encore.TURN_CAP_ONLY) {
            Played capped = rehearse(played.demo(), Set.of(Layer.LOOP));
            out.blank();
            out.say("The same agent, played again with only a turn cap:");
            out.table(
                    List.of("", "turns", "cost", "last words"),
                    List.of(row("loop rule", played), row("turn cap", capped)));
            out.blank();
        }
    }

    private static List<Text> row(String label, Played played) {
        String lastWords = played.outcome() instanceof RunOutcome.Ended ended
                ? ended.attempt().report().lastMessage().lines().limit(2).collect(joining(". "))
                : "";
        return Stream.of(label, Integer.toString(played.turns()), played.cost().toString(), lastWords)
                .map(Text::of)
                .toList();
    }

    @Override
    public void close() {
        scenarios.close();
    }
}
