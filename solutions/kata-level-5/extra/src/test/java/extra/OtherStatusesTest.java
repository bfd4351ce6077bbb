package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import kata.Outcome;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import steps.Ending;

class OtherStatusesTest {
    @Test
    @DisplayName("other bare claims are rejected too")
    void otherBareClaimsAreRejectedToo() {
        for (String line :
                List.of("Everything is completed!", "Status: DONE", "Status: not COMPLETED", "Status:", "")) {
            assertEquals(
                    Outcome.REJECTED,
                    Ending.of(line, "Evidence: 9 tests ran"),
                    "\"" + line + "\" gives none of the five statuses");
        }
        assertEquals(
                Outcome.DELIVERED,
                Ending.of("Status: completed", "Evidence: 9 tests ran"),
                "A status counts in any letter case");
    }
}
