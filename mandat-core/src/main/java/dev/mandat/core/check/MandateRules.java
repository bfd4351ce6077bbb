package dev.mandat.core.check;

import dev.mandat.core.input.Suggestion;
import dev.mandat.core.ledger.Spend;
import dev.mandat.core.mandate.Mandate;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The rules that make a mandate valid. All are tried, so that one reading shows all there is to mend. */
final class MandateRules {
    private MandateRules() {}

    static List<Refusal> refusals(Mandate mandate, Spend spend, Set<String> specTags, LocalDate today) {
        List<Refusal> refusals = new ArrayList<>();
        mandate.blankFields().forEach(key -> refusals.add(new Refusal.MissingField(key)));
        if (mandate.status().isPresent() && !mandate.is(Mandate.Status.APPROVED)) {
            refusals.add(new Refusal.NotApproved(mandate.status().get()));
        }
        if (mandate.isExpiredOn(today)) {
            refusals.add(new Refusal.Expired(mandate.deadline().orElseThrow()));
        }
        if (!mandate.budget().isPositive()) {
            refusals.add(new Refusal.NoBudget());
        } else if (spend.total().reaches(mandate.budget())) {
            refusals.add(new Refusal.BudgetExhausted(spend.total(), mandate.budget()));
        }
        if (mandate.scenarios().isEmpty()) {
            refusals.add(new Refusal.NoScenario());
        }
        for (String tag : mandate.scenarios()) {
            if (!specTags.contains(tag)) {
                refusals.add(new Refusal.UnknownScenario(tag, Suggestion.closest(tag, specTags)));
            }
        }
        if (spend.runsWithoutGreen() >= mandate.limits().maxRunsWithoutGreen()) {
            refusals.add(new Refusal.StopRuleReached(spend.runsWithoutGreen()));
        }
        return refusals;
    }
}
