package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.List;
import kata.Mandate;
import kata.MandateCheck;
import kata.Refusal;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class OtherBudgetsTest {
    @Test
    @DisplayName("any budget is spent when it is reached")
    void anyBudgetIsSpentWhenItIsReached() {
        for (long budget : new long[] {1, 350, 90_000}) {
            for (long spent : new long[] {budget - 1, budget, budget + 1}) {
                Mandate mandate = new Mandate("OPS-7", true, List.of("RET-1"), budget, LocalDate.of(2098, 1, 1));
                assertEquals(
                        spent < budget ? List.of() : List.of(new Refusal.BudgetExhausted(spent, budget)),
                        new MandateCheck(id -> spent, () -> LocalDate.of(2031, 7, 9)).refusals(mandate),
                        spent + " cents are spent of " + budget);
            }
        }
    }
}
