package dev.mandat.adapters.spec;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.spec.Scenario;
import dev.mandat.core.spec.ScenarioRun.Result;
import dev.mandat.core.spec.ScenarioRun.Status;
import dev.mandat.files.FileTrouble;
import dev.mandat.files.TextFile;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads the report of Cucumber's {@code json} plugin, a feature at a time. */
final class CucumberReport {
    private CucumberReport() {}

    /** With no file, nothing ran. */
    static List<Result> read(Path root, String name) {
        List<Result> results = new ArrayList<>();
        if (!Files.exists(root.resolve(name))) {
            return results;
        }
        try (Reader text = TextFile.open(root.resolve(name), name);
                MappingIterator<JsonNode> features =
                        new ObjectMapper().readerFor(JsonNode.class).readValues(text)) {
            while (features.hasNextValue()) {
                JsonNode feature = features.nextValue();
                if (!feature.has("uri")) {
                    throw notAReport(name);
                }
                addFeature(root, feature, results);
            }
        } catch (JsonProcessingException e) {
            throw notAReport(name);
        } catch (IOException e) {
            throw FileTrouble.reading(name, e);
        }
        return results;
    }

    private static void addFeature(Path root, JsonNode feature, List<Result> results) {
        String file = feature.path("uri")
                .asText()
                .replace(root.toUri().toString(), "")
                .replaceFirst("^(file|classpath):", "");
        List<JsonNode> steps = new ArrayList<>();
        for (JsonNode element : feature.path("elements")) {
            Stream.of("before", "steps", "after")
                    .forEach(part -> element.path(part).forEach(steps::add));
            // A background is reported apart, just before each scenario that it belongs to.
            if (!element.path("type").asText().equals("background")) {
                Set<String> tags = new TreeSet<>();
                element.path("tags")
                        .forEach(tag -> tags.add(Scenario.tag(tag.path("name").asText())));
                Scenario scenario = new Scenario(
                        element.path("name").asText(),
                        tags,
                        file + ":" + element.path("line").asInt());
                results.add(result(scenario, steps));
                steps.clear();
            }
        }
    }

    private static Result result(Scenario scenario, List<JsonNode> steps) {
        boolean skipped = steps.isEmpty();
        for (JsonNode step : steps) {
            String status = step.at("/result/status").asText();
            if (status.equals("skipped")) {
                skipped = true;
            } else if (!status.equals("passed")) {
                String message = step.at("/result/error_message").asText("a step is " + status);
                String first = message.lines().findFirst().orElse("").replaceFirst("^[\\w.]+(Error|Exception): ", "");
                return new Result(scenario, Status.FAILED, first);
            }
        }
        return new Result(scenario, skipped ? Status.SKIPPED : Status.PASSED, "");
    }

    private static BadInput notAReport(String name) {
        return new BadInput(
                name,
                "not a Cucumber JSON report",
                "Have the verify command write it with the plugin json:" + name + ".");
    }
}
