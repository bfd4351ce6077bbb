package dev.mandat.core.gate;

import dev.mandat.core.input.Words;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.spec.ScenarioRun;
import dev.mandat.core.spec.ScenarioRun.Result;
import dev.mandat.core.spec.ScenarioRun.Status;
import dev.mandat.core.spec.ScenarioRunner;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Red when the code has left the spec, or when a scenario that a mandate counts on did not run. */
public final class ScenarioLayer {
    private final ScenarioRunner runner;

    public ScenarioLayer(ScenarioRunner runner) {
        this.runner = runner;
    }

    public List<Finding> judge(Settings settings, Collection<String> requiredTags, ReviewLayer review) {
        if (settings.verify().isEmpty()) {
            return List.of(review.bySponsor(Layer.SCENARIOS, Settings.FILE + " has no verify command, so nothing ran"));
        }
        String command = settings.verify().get();
        ScenarioRun run = runner.run(command, settings.report());
        List<Finding> findings = new ArrayList<>();
        for (Result failed : run.with(Status.FAILED)) {
            findings.add(Finding.red(Layer.SCENARIOS, failed.toString()));
        }
        if (findings.isEmpty() && !run.succeeded()) {
            findings.add(Finding.red(Layer.SCENARIOS, (command + " failed:\n" + run.output()).strip()));
        }
        if (findings.isEmpty() && run.results().isPresent()) {
            findings.addAll(unproven(run, requiredTags, settings));
        }
        if (findings.isEmpty()) {
            String passed = run.results().isPresent()
                    ? Words.count(run.with(Status.PASSED).size(), "scenario")
                    : command;
            findings.add(Finding.fine(Layer.SCENARIOS, passed + " passed"));
        }
        return findings;
    }

    private static List<Finding> unproven(ScenarioRun run, Collection<String> requiredTags, Settings settings) {
        Set<String> passed = tags(run.with(Status.PASSED));
        Set<String> skipped = tags(run.with(Status.SKIPPED));
        List<String> wereSkipped =
                requiredTags.stream().filter(skipped::contains).toList();
        List<String> neverRan = requiredTags.stream()
                .filter(tag -> !passed.contains(tag) && !skipped.contains(tag))
                .toList();
        String source =
                settings.report().map(report -> ", according to " + report).orElse("");
        List<Finding> findings = new ArrayList<>();
        if (!wereSkipped.isEmpty()) {
            findings.add(Finding.red(Layer.SCENARIOS, Words.some(wereSkipped) + " skipped" + source));
        }
        if (!neverRan.isEmpty()) {
            findings.add(Finding.red(Layer.SCENARIOS, Words.some(neverRan) + " never ran" + source));
        }
        return findings;
    }

    private static Set<String> tags(List<Result> results) {
        return results.stream()
                .flatMap(result -> result.scenario().tags().stream())
                .collect(Collectors.toSet());
    }
}
