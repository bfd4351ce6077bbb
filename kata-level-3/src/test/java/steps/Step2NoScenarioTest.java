package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import kata.Mandate;
import kata.MandateCheck;
import kata.Refusal;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step2NoScenarioTest {
    private final MandateCheck check = new MandateCheck(id -> 0, () -> LocalDate.of(2030, 3, 1));

    @Test
    @DisplayName("NoScenario comes together with the other refusals")
    void itComesTogetherWithTheOtherRefusals() {
        Mandate draft = new Mandate("FEAT-042", false, List.of(), 200, LocalDate.of(2099, 12, 31));

        assertEquals(
                Set.of(new Refusal.NotApproved(), new Refusal.NoScenario()),
                Set.copyOf(check.refusals(draft)),
                "Step 2: once your own test is red, make MandateCheck refuse a mandate with no scenario, beside any other refusal");
    }
}
