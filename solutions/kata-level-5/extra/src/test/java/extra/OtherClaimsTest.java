package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kata.Message;
import kata.Outcome;
import kata.Referee;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class OtherClaimsTest {
    @Test
    @DisplayName("the scenarios decide, whatever the evidence says")
    void theScenariosDecide() {
        Message claim = new Message("Status: COMPLETED\nEvidence: curl gave 200");

        assertEquals(Outcome.RED, Referee.judge(claim, () -> false), "The scenarios fail");
        assertEquals(Outcome.DELIVERED, Referee.judge(claim, () -> true), "The scenarios pass");
    }
}
