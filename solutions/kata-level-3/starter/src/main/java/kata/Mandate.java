package kata;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/** What a sponsor allows: the scenarios to make true, for how many cents, and until which day. */
public record Mandate(String id, boolean approved, List<String> scenarios, long budget, LocalDate deadline) {
    boolean isExpired() {
        return !LocalDate.now(ZoneId.systemDefault()).isBefore(deadline);
    }
}
