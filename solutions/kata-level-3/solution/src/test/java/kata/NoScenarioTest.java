package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

/** This file is yours. */
class NoScenarioTest {
    /** Nothing is spent, and it is the first of March. */
    private final MandateCheck check = new MandateCheck(id -> 0, () -> LocalDate.of(2030, 3, 1));

    @Test
    void aMandateWithNoScenarioIsRefused() {
        Mandate mandate = new Mandate("FEAT-042", true, List.of(), 200, LocalDate.of(2099, 12, 31));

        assertEquals(List.of(new Refusal.NoScenario()), check.refusals(mandate));
    }
}
