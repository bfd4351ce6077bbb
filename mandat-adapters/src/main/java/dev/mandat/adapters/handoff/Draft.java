package dev.mandat.adapters.handoff;

import dev.mandat.core.handoff.HandoffRules;
import dev.mandat.core.handoff.Reading;
import dev.mandat.core.handoff.Section;
import java.util.List;
import java.util.Map;

/** The sections found in a message, before they are judged. */
record Draft(List<String> statuses, Map<Section, String> sections) {
    boolean hasKnownStatus() {
        return statuses.stream().anyMatch(status -> HandoffRules.status(status).isPresent());
    }

    Reading judged() {
        return HandoffRules.judge(statuses, sections);
    }
}
