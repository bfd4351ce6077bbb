package dev.mandat.workbench.demo;

import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.engine.Parallel;
import dev.mandat.workbench.run.OutcomeView;
import dev.mandat.workbench.story.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Demos as one page. Each is played with every layer on, with each off, and with each further one off that then acts. */
public record ReplayPage(List<Played> demos) {
    private static final int AT_ONCE = 3;

    /** The first of the stories has every layer on. */
    record Played(String name, String title, String setting, boolean asks, List<DemoStory> stories) {}

    /** An ending that one may predict. */
    public record Guess(EndState state, String meaning) {
        public Guess(EndState state) {
            this(state, OutcomeView.meaning(state));
        }
    }

    private record Data(List<Played> demos, List<Guess> guesses) {}

    public static ReplayPage of(List<Demo> demos, DemoPlayer player, IntConsumer progress)
            throws IOException, InterruptedException {
        return new ReplayPage(Parallel.map(demos, AT_ONCE, demo -> play(demo, player), progress));
    }

    private static Played play(Demo demo, DemoPlayer player) throws IOException {
        List<Set<Layer>> wanted = new ArrayList<>(List.of(Set.of()));
        List<DemoStory> stories = new ArrayList<>();
        while (stories.size() < wanted.size()) {
            Set<Layer> off = wanted.get(stories.size());
            DemoStory story = DemoStory.of(player.record(demo, off));
            stories.add(story);
            for (Layer next : off.isEmpty() ? Layer.ALL : story.acting()) {
                Set<Layer> more = new TreeSet<>(off);
                more.add(next);
                if (!wanted.contains(more)
                        && (off.size() != 1 || stories.get(0).acting().containsAll(off))) {
                    wanted.add(more);
                }
            }
        }
        return new Played(demo.name(), demo.title(), demo.setting(), demo.canBePredicted(), stories);
    }

    List<DemoResult> results() {
        return demos.stream().map(demo -> demo.stories().get(0).result()).toList();
    }

    int plays() {
        return demos.stream().mapToInt(demo -> demo.stories().size()).sum();
    }

    public String html(String language) {
        List<Guess> guesses = Stream.of(EndState.values())
                .filter(state -> state != EndState.ERROR)
                .map(Guess::new)
                .toList();
        return Page.of("mandat: the demos", language, new Data(demos, guesses), "replay");
    }
}
