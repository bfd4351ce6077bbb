package dev.mandat.workbench.demo;

import dev.mandat.core.layer.Layer;
import dev.mandat.core.run.RunEvent;
import java.util.Set;

/** What happens in a demo, in order. Every view of a demo is drawn from these alone. */
public sealed interface DemoEvent {
    record Started(Set<Layer> off, String task) implements DemoEvent {}

    record InRun(RunEvent event) implements DemoEvent {}

    record Ended(DemoResult result) implements DemoEvent {}

    /** The same run is about to be started again. */
    record SecondRun() implements DemoEvent {}

    /** The same agent under the loop rule, and under a turn cap alone. */
    record Compared(DemoResult withLoopRule, DemoResult withTurnCap) implements DemoEvent {}

    record Lesson(String text) implements DemoEvent {}
}
