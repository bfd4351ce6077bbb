package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kata.Decision;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import steps.Run;

class OtherLoopsTest {
    @Test
    @DisplayName("any failure can loop")
    void anyFailureCanLoop() {
        Run run = new Run();
        for (Decision expected : Decision.values()) {
            assertEquals(
                    expected,
                    run.fails("migrate", "connection refused"),
                    "A refused connection repeats, with three edits between tries");
            run.edits();
            run.edits();
            run.edits();
        }
    }
}
