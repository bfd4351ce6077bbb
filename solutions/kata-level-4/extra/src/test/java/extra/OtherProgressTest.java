package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kata.Decision;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import steps.Run;

class OtherProgressTest {
    private final Run run = new Run();

    @Test
    @DisplayName("any new failure is news")
    void anyNewFailureIsNews() {
        for (String name : List.of("Basket", "Invoice", "Order", "Refund")) {
            run.fails("compile", "cannot find symbol " + name);
            assertEquals(
                    Decision.CONTINUE, run.fails("lint", "line too long"), "The compiler has just said something new");
        }
    }

    @Test
    @DisplayName("three known failures in turn are a loop")
    void threeKnownFailuresInTurnAreALoop() {
        List<Decision> decisions = new ArrayList<>();
        for (int call = 0; call < 12; call++) {
            decisions.add(run.fails("compile", "cannot find symbol " + "ABC".charAt(call % 3)));
        }
        assertTrue(
                decisions.contains(Decision.PAUSE), "The agent goes round three known failures, and is never paused");
    }
}
