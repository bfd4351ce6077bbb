package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.List;
import kata.Mandate;
import kata.MandateCheck;
import kata.Refusal;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class OtherDeadlinesTest {
    @Test
    @DisplayName("any deadline holds to its last day")
    void anyDeadlineHoldsToItsLastDay() {
        for (LocalDate deadline : List.of(LocalDate.of(2001, 12, 31), LocalDate.of(2064, 2, 29))) {
            for (int days : new int[] {-40, -1, 0, 1, 2, 400}) {
                LocalDate day = deadline.plusDays(days);
                assertEquals(
                        days > 0 ? List.of(new Refusal.Expired(deadline, day)) : List.of(),
                        new MandateCheck(id -> 0, () -> day)
                                .refusals(new Mandate("OPS-7", true, List.of("RET-1"), 950, deadline)),
                        "The deadline is " + deadline + ", and today is " + day);
            }
        }
    }
}
