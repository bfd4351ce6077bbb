package dev.mandat.core.check;

import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.spec.Scenario;
import dev.mandat.core.spec.SpecCatalog;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The gaps between mandates and the spec. {@code absent} gives, per mandate, the tags that no scenario has. */
public record Trace(int scenarios, List<Scenario> withoutMandate, Map<String, List<String>> absent) {
    public static Trace between(List<Mandate> mandates, SpecCatalog spec) {
        Set<String> existing = spec.tags();
        Set<String> named = new HashSet<>();
        Map<String, List<String>> absent = new TreeMap<>();
        for (Mandate mandate : mandates) {
            named.addAll(mandate.scenarios());
            List<String> unknown = mandate.scenarios().stream()
                    .filter(tag -> !existing.contains(tag))
                    .toList();
            if (!unknown.isEmpty()) {
                absent.put(mandate.id(), unknown);
            }
        }
        List<Scenario> orphans = spec.scenarios().stream()
                .filter(scenario -> Collections.disjoint(named, scenario.tags()))
                .toList();
        return new Trace(spec.scenarios().size(), orphans, absent);
    }

    public boolean hasGaps() {
        return !withoutMandate.isEmpty() || !absent.isEmpty();
    }
}
