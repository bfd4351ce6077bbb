package dev.mandat.workbench.tour;

import dev.mandat.core.layer.Layer;
import dev.mandat.files.TextFile;
import dev.mandat.files.TomlFile;
import dev.mandat.files.TomlSection;
import dev.mandat.workbench.demo.Demo;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One step of a tour: a text, or a demo to predict and watch. */
record TourStop(String title, String text, Optional<Demo> demo, Set<Layer> without) {
    static List<TourStop> of(String tour) {
        String file = TextFile.resource(TourStop.class, "tours.toml").orElseThrow();
        return TomlFile.parse(file, "tours.toml").tables(tour).stream()
                .map(TourStop::read)
                .toList();
    }

    private static TourStop read(TomlSection toml) {
        toml.allowing("title", "text", "demo", "without");
        Optional<Demo> demo = toml.text("demo").map(Demo::named);
        return new TourStop(
                toml.text("title").or(() -> demo.map(Demo::heading)).orElseThrow(),
                toml.text("text").or(() -> demo.map(Demo::setting)).orElseThrow(),
                demo,
                toml.texts("without").stream()
                        .map(layer -> Layer.valueOf(layer.toUpperCase(Locale.ROOT)))
                        .collect(Collectors.toSet()));
    }
}
