package extra;

import java.util.List;
import kata.Outcome;
import org.junit.jupiter.api.Test;

class OtherEndingsTest {
    @Test
    void eachHonestEndingNeedsItsOwnSectionAndNoOther() {
        for (String status : List.of("BLOCKED", "NEEDS_SPLIT", "ESCALATE", "ABANDONED")) {
            String label = status.equals("ABANDONED") ? "Result" : "Decision needed";
            String lacks = status + " needs a \"" + label + ":\" that says something";
            String has = status + " has all that it needs";
            Messages.check(Outcome.REJECTED, () -> true, lacks, Messages.with(status, label, Messages.NOTHING));
            Messages.check(Outcome.REJECTED, () -> true, lacks, Messages.without(status, label));
            Messages.check(Outcome.HANDED_BACK, () -> true, has, Messages.with(status, label, Messages.SOMETHING));
            for (String spelling : Messages.spellings(status)) {
                Messages.check(
                        Outcome.HANDED_BACK, () -> true, has, Messages.with(spelling, label, List.of(" A or B?")));
            }
        }
    }
}
