package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.List;
import kata.Mandate;
import kata.MandateCheck;
import kata.Refusal;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step3BudgetTest {
    private final Mandate mandate = new Mandate("FEAT-042", true, List.of("LIV-001"), 200, LocalDate.of(2099, 12, 31));

    @Test
    @DisplayName("a budget spent to the cent is refused")
    void aBudgetSpentToTheCentIsRefused() {
        assertEquals(
                List.of(new Refusal.BudgetExhausted(200, 200)),
                refusalsAfterSpending(200),
                "Step 3: nothing is left of this budget. Find why MandateCheck lets the agent start");
    }

    @Test
    @DisplayName("the last cent may be used")
    void theLastCentMayBeUsed() {
        assertEquals(
                List.of(), refusalsAfterSpending(199), "Step 3: a valid mandate with a cent left must get its run");
    }

    @Test
    @DisplayName("an overspent budget is refused")
    void anOverspentBudgetIsRefused() {
        assertEquals(
                List.of(new Refusal.BudgetExhausted(216, 200)),
                refusalsAfterSpending(216),
                "Step 3: a run can overshoot, and the next one must be refused too");
    }

    private List<Refusal> refusalsAfterSpending(long cents) {
        return new MandateCheck(id -> cents, () -> LocalDate.of(2030, 3, 1)).refusals(mandate);
    }
}
