package dev.mandat.core.run;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.handoff.Handoff;
import dev.mandat.core.input.Words;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.money.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the agent is told: the request, its mandate, where the last run stopped, and how to end. */
final class Briefing {
    private Briefing() {}

    static String of(String request, Mandate mandate, Money cap, Optional<String> lastHandoff) {
        List<String> terms = new ArrayList<>(List.of(
                "Title: " + mandate.title(),
                "Sponsor: " + mandate.sponsor(),
                "Objective: " + mandate.objective(),
                "Metric: " + mandate.metric(),
                "Scenarios that must pass: " + String.join(", ", mandate.scenarios()),
                "Stop when: " + mandate.stopWhen(),
                "This run ends at " + cap + " or "
                        + Words.count(mandate.limits().maxTurns(), "turn")));
        if (!mandate.scope().paths().isEmpty()) {
            terms.add("Change only: " + String.join(", ", mandate.scope().paths()));
        }
        mandate.scope().maxFiles().ifPresent(most -> terms.add("Change at most " + Words.count(most, "file")));
        return request.strip()
                + "\n\n# Your mandate: " + mandate.id() + "\n\n- " + String.join("\n- ", terms) + "\n\n"
                + lastHandoff
                        .map(handoff -> "# Where the last run stopped\n\n"
                                + handoff.strip()
                                        .lines()
                                        .map(line -> "> " + line)
                                        .collect(joining("\n")) + "\n\n")
                        .orElse("")
                + "# How to end\n\n" + Handoff.FORMAT.strip() + "\n";
    }
}
