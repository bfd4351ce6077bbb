package kata;

import static org.junit.jupiter.api.Assertions.fail;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

/** This file is yours. */
class NoScenarioTest {
    /** Nothing is spent, and it is the first of March. */
    private final MandateCheck check = new MandateCheck(id -> 0, () -> LocalDate.of(2030, 3, 1));

    @Test
    void aMandateWithNoScenarioIsRefused() {
        fail(
                "Step 1: replace this line. Give check a mandate that names no scenario, and assert its refusals. Red is right, until step 2.");
    }
}
