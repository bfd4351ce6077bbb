package extra;

import kata.Outcome;
import org.junit.jupiter.api.Test;

class OtherEvidenceTest {
    @Test
    void evidenceIsWhatStandsUpToTheNextLabel() {
        String none = "This COMPLETED has no evidence";
        Messages.check(Outcome.REJECTED, () -> true, none, Messages.with("COMPLETED", "Evidence", Messages.NOTHING));
        Messages.check(Outcome.REJECTED, () -> true, none, Messages.without("COMPLETED", "Evidence"));
        Messages.check(
                Outcome.DELIVERED,
                () -> true,
                "This COMPLETED has evidence. Only a section that is empty, none or n/a as a whole says nothing",
                Messages.with("COMPLETED", "Evidence", Messages.SOMETHING));
    }
}
