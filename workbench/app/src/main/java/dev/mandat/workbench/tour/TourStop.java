package dev.mandat.workbench.tour;

import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.run.StoppedBy;
import dev.mandat.files.TextFile;
import dev.mandat.files.TomlFile;
import dev.mandat.files.TomlSection;
import dev.mandat.workbench.demo.Demo;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * One step of a tour: a text, or a demo to predict and watch.
 *
 * @param file one of the shop's files, to show after the text
 * @param known the guards that the tours have explained up to here
 */
record TourStop(
        String title,
        String text,
        Optional<String> file,
        Optional<Demo> demo,
        Set<Layer> without,
        Set<StoppedBy> known) {
    private static final List<String> TOURS = List.of("first", "more");

    static List<TourStop> of(String tour) {
        TomlSection tours =
                TomlFile.parse(TextFile.resource(TourStop.class, "tours.toml").orElseThrow(), "tours.toml");
        Set<StoppedBy> known = EnumSet.noneOf(StoppedBy.class);
        List<TourStop> stops = new ArrayList<>();
        for (String name : TOURS.subList(0, TOURS.indexOf(tour) + 1)) {
            for (TomlSection toml : tours.tables(name)) {
                toml.texts("shows").forEach(guard -> known.add(StoppedBy.valueOf(guard.toUpperCase(Locale.ROOT))));
                if (name.equals(tour)) {
                    stops.add(read(toml, Set.copyOf(known)));
                }
            }
        }
        return stops;
    }

    private static TourStop read(TomlSection toml, Set<StoppedBy> known) {
        toml.allowing("title", "text", "file", "shows", "demo", "without");
        Optional<Demo> demo = toml.text("demo").map(Demo::named);
        return new TourStop(
                toml.requiredText("title"),
                toml.text("text").or(() -> demo.map(Demo::setting)).orElseThrow(),
                toml.text("file"),
                demo,
                toml.texts("without").stream()
                        .map(layer -> Layer.valueOf(layer.toUpperCase(Locale.ROOT)))
                        .collect(Collectors.toSet()),
                known);
    }

    /** A demo of two runs is only watched: that a person answers would give its first ending away. */
    boolean asks() {
        return demo.filter(each -> each.answer().get().isEmpty()).isPresent();
    }

    /** The endings that the known guards can bring about. They do not depend on the demo, which would give it away. */
    List<EndState> choices() {
        List<EndState> choices = new ArrayList<>();
        BiConsumer<StoppedBy, EndState> add = (guard, state) -> {
            if (known.contains(guard)) {
                choices.add(state);
            }
        };
        add.accept(StoppedBy.SCENARIOS, EndState.RED);
        add.accept(StoppedBy.LOOP, EndState.HANDED_BACK);
        choices.add(EndState.DELIVERED);
        add.accept(StoppedBy.BUDGET, EndState.BUDGET_CONSUMED);
        add.accept(StoppedBy.REVIEW, EndState.REVIEW_REQUIRED);
        add.accept(StoppedBy.HANDOFF, EndState.REJECTED);
        add.accept(StoppedBy.MANDATE, EndState.REFUSED);
        add.accept(StoppedBy.REVIEW, EndState.DRIFT_MERGED);
        return choices;
    }
}
