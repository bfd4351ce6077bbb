package dev.mandat.workbench.demo;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.run.RunEvent;
import dev.mandat.workbench.command.CliSession;
import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;

/** Plays demos, and tells what happens as events. One test engine serves them all. */
public final class DemoPlayer implements AutoCloseable {
    private final CliSession session;
    private final ShopScenarios scenarios = new ShopScenarios();

    public DemoPlayer(CliSession session) {
        this.session = session;
    }

    /** With the scripted agent, or with the real one if {@code live}. */
    public DemoResult play(Demo demo, Set<Layer> off, boolean live, Consumer<DemoEvent> events) throws IOException {
        try (DemoRepository shop = new DemoRepository(demo, off, true, scenarios, session)) {
            events.accept(new DemoEvent.Started(off, shop.task()));
            Consumer<RunEvent> inRun = event -> events.accept(new DemoEvent.InRun(event));
            DemoResult result = live ? shop.runLive(inRun) : shop.runScripted(inRun);
            events.accept(new DemoEvent.Ended(result));
            if (off.isEmpty() && !live) {
                requireExpected(result);
                if (demo.followUp() == Demo.FollowUp.SECOND_RUN) {
                    events.accept(new DemoEvent.SecondRun());
                    shop.runScripted(inRun);
                } else if (demo.followUp() == Demo.FollowUp.TURN_CAP_ONLY) {
                    events.accept(new DemoEvent.Compared(result, playUnseen(demo, Set.of(Layer.LOOP))));
                }
                events.accept(new DemoEvent.Lesson(demo.lesson()));
            }
            return result;
        }
    }

    /** The same guards on the same files, with no git repository around them, which takes most of a run's time. */
    DemoResult playUnseen(Demo demo, Set<Layer> off) throws IOException {
        try (DemoRepository shop = new DemoRepository(demo, off, false, scenarios, session)) {
            return shop.runScripted(event -> {});
        }
    }

    private static void requireExpected(DemoResult result) {
        Demo demo = result.demo();
        if (result.verdict().state() != demo.expected()) {
            throw new BadInput(
                    "the demo " + demo.name() + " ended " + result.verdict().state() + ", and should end "
                            + demo.expected(),
                    "If you changed boutique/ or a script, undo that. Otherwise run `mandat doctor`.");
        }
    }

    @Override
    public void close() {
        scenarios.close();
    }
}
