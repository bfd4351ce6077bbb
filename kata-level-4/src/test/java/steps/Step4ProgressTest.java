package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kata.Decision;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step4ProgressTest {
    private final Run run = new Run();

    @Test
    @DisplayName("an agent that keeps learning is left alone")
    void anAgentThatKeepsLearningIsLeftAlone() {
        for (int failing = 5; failing >= 1; failing--) {
            run.edits();
            assertNotEquals(
                    Decision.PAUSE,
                    run.fails("test", failing + " tests failed"),
                    "Step 4: this failure is new" + run.calls());
            assertEquals(
                    Decision.CONTINUE,
                    run.fails("deploy", "HTTP 503"),
                    "Step 4: the 503 is old, but the tests have just failed in a new way. News starts every count again"
                            + run.calls());
        }
        assertEquals(
                Decision.ALERT,
                run.fails("deploy", "HTTP 503"),
                "Step 4: the news has stopped, and this is the second 503 since" + run.calls());
    }

    @Test
    @DisplayName("two known failures in turn are a loop")
    void twoKnownFailuresInTurnAreALoop() {
        List<Decision> decisions = new ArrayList<>();
        for (int round = 1; round <= 4; round++) {
            decisions.add(run.fails("test", "expected 490 but was 0"));
            decisions.add(run.fails("test", "expected 0 but was 490"));
        }
        assertTrue(
                decisions.contains(Decision.PAUSE),
                "Step 4: the agent goes back and forth between two failures, and must be paused. Only a failure never seen before is news"
                        + run.calls());
    }
}
