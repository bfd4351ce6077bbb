package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import kata.Message;
import kata.Outcome;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step2EvidenceTest {
    @Test
    @DisplayName("COMPLETED without evidence is rejected")
    void completedWithoutEvidenceIsRejected() {
        for (String line : List.of("Result: All done.", "Evidence:", "Evidence: none", "Evidence: N/A")) {
            assertEquals(
                    Outcome.REJECTED,
                    Ending.of("Status: COMPLETED", line, "Recommendation: Merge it."),
                    "Step 2: \"" + line + "\" is no evidence. Make Referee reject this COMPLETED");
        }
    }

    @Test
    @DisplayName("evidence may stand below its label")
    void evidenceMayStandBelowItsLabel() {
        String text = "Status: COMPLETED\nEvidence:\nTests run: 4\n- LIV-004 was red before\nRecommendation: Merge it.";

        assertEquals(
                List.of("Tests run: 4", "- LIV-004 was red before"),
                new Message(text).section("Evidence").strip().lines().toList(),
                "Step 2: make Message.section read the lines below a label too, up to the next of its LABELS");
        assertEquals(Outcome.DELIVERED, Ending.of(text), "Step 2: a list below the label is evidence");
    }
}
