package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kata.Decision;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import steps.Run;

class OtherFlakinessTest {
    @Test
    @DisplayName("any command can recover")
    void anyCommandCanRecover() {
        Run run = new Run();
        for (int round = 1; round <= 3; round++) {
            assertEquals(
                    Decision.CONTINUE,
                    run.fails("migrate", "database locked"),
                    "migrate fails for the first time since it succeeded");
            run.succeeds("deploy", "done");
            assertEquals(
                    Decision.ALERT,
                    run.fails("migrate", "database locked"),
                    "Only another command has succeeded since migrate failed");
            run.succeeds("migrate", "done");
        }
    }
}
