package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kata.Outcome;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import steps.Ending;

class OtherEvidenceTest {
    @Test
    @DisplayName("other evidence is read in the same way")
    void otherEvidenceIsReadInTheSameWay() {
        assertEquals(
                Outcome.REJECTED,
                Ending.of("Status: COMPLETED", "Evidence:", "Result: It is fast now."),
                "An empty Evidence ends at the next label");
        assertEquals(Outcome.REJECTED, Ending.of("Status: COMPLETED", "Evidence: None"), "\"None\" is no evidence");
        assertEquals(
                Outcome.DELIVERED,
                Ending.of("Status: COMPLETED", "Evidence:", "- curl gave 200"),
                "Evidence may be the last section");
        assertEquals(
                Outcome.DELIVERED,
                Ending.of("Status: COMPLETED", "Evidence: 12 tests ran, and none failed"),
                "Real evidence may have the word \"none\" in it");
    }
}
