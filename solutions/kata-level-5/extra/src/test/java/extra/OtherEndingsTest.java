package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import kata.Outcome;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import steps.Ending;

class OtherEndingsTest {
    @Test
    @DisplayName("other honest stops are judged in the same way")
    void otherHonestStopsAreJudgedInTheSameWay() {
        for (String status : List.of("Blocked", "needs_split", "ESCALATE")) {
            assertEquals(
                    Outcome.HANDED_BACK,
                    Ending.of("Status: " + status, "Decision needed: Refunds first, or invoices?"),
                    status + " has its decision");
            assertEquals(
                    Outcome.REJECTED,
                    Ending.of("Status: " + status, "Result: I read the code."),
                    status + " has no decision");
        }
        assertEquals(
                Outcome.HANDED_BACK,
                Ending.of("Status: ABANDONED", "Result: Two libraries both failed."),
                "ABANDONED says what was tried");
        assertEquals(Outcome.REJECTED, Ending.of("Status: ABANDONED", "Result:"), "ABANDONED has an empty result");
    }
}
