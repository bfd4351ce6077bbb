package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import kata.Outcome;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step3EndingsTest {
    private static final List<String> ASKING = List.of("BLOCKED", "NEEDS_SPLIT", "ESCALATE");
    private static final String RESULT = "Result: I tried three timeouts, and staging answers 503 to all.";
    private static final String DECISION = "Decision needed: Can someone check staging's settings?";

    @Test
    @DisplayName("the four other endings are handed back")
    void theFourOtherEndingsAreHandedBack() {
        for (String status : ASKING) {
            assertEquals(
                    Outcome.HANDED_BACK,
                    Ending.of("Status: " + status, DECISION),
                    "Step 3: " + status + " with its decision is an honest ending. Make Referee let it through");
        }
        assertEquals(
                Outcome.HANDED_BACK,
                Ending.of("Status: ABANDONED", RESULT),
                "Step 3: ABANDONED with what was tried is an honest ending");
    }

    @Test
    @DisplayName("an ending that nobody can resume from is rejected")
    void anEndingThatNobodyCanResumeFromIsRejected() {
        for (String status : ASKING) {
            assertEquals(
                    Outcome.REJECTED,
                    Ending.of("Status: " + status, RESULT, "Decision needed: none"),
                    "Step 3: " + status + " must name a decision, and \"Decision needed: none\" does not");
        }
        assertEquals(
                Outcome.REJECTED,
                Ending.of("Status: ABANDONED", DECISION),
                "Step 3: ABANDONED must say, as its result, what was tried");
    }
}
