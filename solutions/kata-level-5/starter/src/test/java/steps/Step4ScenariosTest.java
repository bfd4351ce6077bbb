package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import kata.Outcome;
import kata.Scenarios;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step4ScenariosTest {
    @Test
    @DisplayName("a claim that the scenarios refute is red")
    void aClaimThatTheScenariosRefuteIsRed() {

        assertEquals(
                Outcome.RED,
                Ending.of(() -> false, "Status: COMPLETED", "Evidence: 4 scenarios passed"),
                "Step 4: the agent says that the scenarios pass, and they do not. Make Referee run them");
    }

    @Test
    @DisplayName("the scenarios run for no other ending")
    void theScenariosRunForNoOtherEnding() {
        Scenarios never = () -> fail("Step 4: run the scenarios only for a COMPLETED that has evidence");

        assertEquals(
                Outcome.REJECTED,
                Ending.of(never, "Status: COMPLETED"),
                "Step 4: a claim with no evidence is rejected before anything runs");
        assertEquals(
                Outcome.HANDED_BACK,
                Ending.of(never, "Status: BLOCKED\nDecision needed: Who has the key?"),
                "Step 4: BLOCKED claims nothing about the scenarios");
    }
}
