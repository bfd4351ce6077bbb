package extra;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class OtherBudgetsTest {
    @Test
    void anyBudgetIsSpentWhenItIsReached() {
        for (long budget : new long[] {1, 350, 90_000, 5_000_000_000L}) {
            for (long spent : new long[] {0, budget - 1, budget, budget + 1, budget * 3}) {
                for (LocalDate deadline : Combinations.FAR_DEADLINES) {
                    Combinations.check(List.of("RET-1"), budget, spent, deadline, Combinations.TODAY);
                }
            }
        }
    }
}
