package extra;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class OtherDeadlinesTest {
    @Test
    void anyDeadlineHoldsToItsLastDay() {
        for (LocalDate deadline : List.of(LocalDate.of(2001, 12, 31), LocalDate.of(2064, 2, 29))) {
            for (int days : new int[] {-400, -40, -1, 0, 1, 2, 31, 400}) {
                for (long spent : new long[] {0, 1200}) {
                    Combinations.check(List.of("RET-1"), 950, spent, deadline, deadline.plusDays(days));
                }
            }
        }
    }
}
