package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import kata.Mandate;
import kata.MandateCheck;
import kata.Refusal;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class OtherScenariosTest {
    private final MandateCheck check = new MandateCheck(id -> 7, () -> LocalDate.of(2031, 7, 9));

    @Test
    @DisplayName("the rule looks at the scenarios, and at nothing else")
    void theRuleLooksAtTheScenarios() {
        assertEquals(
                List.of(new Refusal.NoScenario()),
                check.refusals(naming(List.of(), true)),
                "OPS-7 is approved and names no scenario");
        assertEquals(List.of(), check.refusals(naming(List.of("RET-1", "RET-2"), true)), "OPS-7 names two scenarios");
        assertEquals(
                List.of(new Refusal.NotApproved()),
                check.refusals(naming(List.of("RET-1"), false)),
                "OPS-7 is a draft that names a scenario");
    }

    private static Mandate naming(List<String> scenarios, boolean approved) {
        return new Mandate("OPS-7", approved, new ArrayList<>(scenarios), 950, LocalDate.of(2098, 1, 1));
    }
}
