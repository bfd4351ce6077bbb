package extra;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class OtherScenariosTest {
    @Test
    void noRefusalHidesAnother() {
        for (List<String> scenarios : List.of(List.<String>of(), List.of("RET-1"), List.of("RET-1", "RET-2", "X"))) {
            for (long spent : new long[] {7, 1200}) {
                for (LocalDate deadline : Combinations.FAR_DEADLINES) {
                    Combinations.check(scenarios, 950, spent, deadline, Combinations.TODAY);
                }
            }
        }
    }
}
