package dev.mandat.adapters.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.adapters.git.Git;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.spec.Scenario;
import dev.mandat.core.spec.SpecCatalog;
import dev.mandat.files.FileTrouble;
import dev.mandat.files.TextFile;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.Pickle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The scenarios as Cucumber itself sees them, read once. */
public final class GherkinCatalog implements SpecCatalog {
    private final Git git;
    private @Nullable List<Scenario> scenarios;
    private @Nullable Set<String> tags;

    public GherkinCatalog(Git git) {
        this.git = git;
    }

    @Override
    public List<Scenario> scenarios() {
        if (scenarios == null) {
            List<Scenario> found = new ArrayList<>();
            try {
                for (String file :
                        FeatureFiles.of(git, SettingsFile.read(git.folder()).features())) {
                    found.addAll(parse(file, TextFile.read(git.folder().resolve(file), file)));
                }
            } catch (IOException e) {
                throw FileTrouble.reading("the features", e);
            }
            scenarios = List.copyOf(found);
        }
        return scenarios;
    }

    @Override
    public Set<String> tags() {
        if (tags == null) {
            tags = SpecCatalog.super.tags();
        }
        return tags;
    }

    /** The rows of an outline that share their tags are one scenario. */
    private static Collection<Scenario> parse(String file, String text) {
        AtomicInteger ids = new AtomicInteger();
        GherkinParser.IdGenerator counter = () -> Integer.toString(ids.incrementAndGet());
        GherkinParser parser = GherkinParser.builder()
                .includeSource(false)
                .includeGherkinDocument(false)
                .idGenerator(counter)
                .build();
        Map<String, Scenario> found = new LinkedHashMap<>();
        for (Envelope envelope : parser.parse(file, text.getBytes(UTF_8)).toList()) {
            if (envelope.getParseError().isPresent()) {
                throw malformed(file, envelope.getParseError().get());
            }
            envelope.getPickle().ifPresent(pickle -> {
                Scenario scenario = scenario(file, pickle);
                found.putIfAbsent(pickle.getAstNodeIds().get(0) + scenario.tags(), scenario);
            });
        }
        return found.values();
    }

    private static Scenario scenario(String file, Pickle pickle) {
        Set<String> tags = new TreeSet<>();
        pickle.getTags().forEach(tag -> tags.add(Scenario.tag(tag.getName())));
        return new Scenario(
                pickle.getName(),
                tags,
                file + ":" + pickle.getLocation().map(Location::getLine).orElse(1));
    }

    private static BadInput malformed(String file, ParseError error) {
        return BadInput.at(
                file,
                error.getSource().getLocation().map(Location::getLine).orElse(1),
                "not valid Gherkin: " + error.getMessage().replaceFirst("^\\(\\d+:\\d+\\): ", ""),
                "Mend that line. Keywords are case-sensitive, and another language needs a first line such as"
                        + " \"# language: fr\".");
    }
}
