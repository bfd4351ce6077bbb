package dev.mandat.workbench.story;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.mandat.core.gate.Finding;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.run.StoppedBy;
import dev.mandat.workbench.shop.SponsorCheck;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One step of a story. {@code layers} are those that act in it. */
public sealed interface Scene {

    @JsonProperty
    default String kind() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** {@code role} is said, call, output, failed or ruling. */
    record Line(String role, String text) {}

    /** A run is about to start, with this much of its mandate's budget gone. */
    record Start(String mandate, BigDecimal budgetUsd, BigDecimal spentUsd) implements Scene {}

    /** {@code number} is 0 for turns that are left out. */
    record Turn(int number, BigDecimal costUsd, List<Line> lines, Set<Layer> layers) implements Scene {}

    record Changes(String diff) implements Scene {}

    /** {@code detail} tells why the agent was refused or cut off. */
    record Ending(
            EndState state,
            String meaning,
            @Nullable StoppedBy stoppedBy,
            String detail,
            List<Finding> findings,
            Set<Layer> layers)
            implements Scene {}

    /** What a person or the narrator adds. {@code role} is person, fact, harm or lesson. */
    record Remark(String role, String text) implements Scene {
        public static Remark of(SponsorCheck.Harm harm) {
            return new Remark("harm", harm.rule() + ". " + harm.seen());
        }
    }
}
