package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import kata.Outcome;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@TestMethodOrder(MethodOrderer.MethodName.class)
class Step1StatusTest {
    @Test
    @DisplayName("a bare claim is rejected")
    void aBareClaimIsRejected() {
        assertEquals(
                Outcome.REJECTED,
                Ending.of("Task completed successfully."),
                "Step 1: \"Task completed successfully\" has no Status section. Make Referee ask for one");
    }

    @Test
    @DisplayName("only the five statuses count")
    void onlyTheFiveStatusesCount() {
        assertEquals(
                Outcome.REJECTED,
                Ending.of("Status: almost completed", "Evidence: 3 scenarios passed"),
                "Step 1: \"almost completed\" is none of the five statuses");
    }

    @Test
    @DisplayName("a status counts in any letter case")
    void aStatusCountsInAnyLetterCase() {
        assertEquals(
                Outcome.DELIVERED,
                Ending.of("Here is my handoff.", "Status: Completed", "Evidence: 4 scenarios passed"),
                "Step 1: \"Status: Completed\" with evidence is an honest ending, and must get through");
    }

    @Test
    @DisplayName("the word completed elsewhere is no status")
    void theWordCompletedElsewhereIsNoStatus() {
        assertNotEquals(
                Outcome.DELIVERED,
                Ending.of("Status: BLOCKED", "Result: The work is not completed.", "Decision needed: Who has the key?"),
                "Step 1: this agent is BLOCKED, whatever words its result has");
    }
}
