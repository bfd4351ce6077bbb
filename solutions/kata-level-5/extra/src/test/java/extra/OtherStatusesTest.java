package extra;

import java.util.ArrayList;
import java.util.List;
import kata.Outcome;
import kata.Status;
import org.junit.jupiter.api.Test;

class OtherStatusesTest {
    private static final String REST = "\nResult: I tried.\nEvidence: 9 tests ran\nDecision needed: Who has the key?";

    @Test
    void nothingButTheFiveStatusesCounts() {
        List<String> lines = new ArrayList<>(
                List.of("Everything is completed!", "Status: DONE", "Status: NEEDS SPLIT", "Status:", ""));
        for (Status status : Status.values()) {
            String name = status.name();
            for (String near :
                    List.of("not " + name, name + " in part", name + "?", name + "X", name.substring(0, 5))) {
                lines.add("Status: " + near);
            }
            lines.add("My Status: " + name);
            lines.add(name);
        }
        lines.replaceAll(line -> line + REST);
        Messages.check(Outcome.REJECTED, () -> true, "This gives none of the five statuses, exactly", lines);
    }

    @Test
    void aStatusCountsInAnyLetterCase() {
        for (String status : Messages.spellings("COMPLETED")) {
            Messages.check(
                    Outcome.DELIVERED,
                    () -> true,
                    "A status counts in any letter case",
                    List.of("Status: " + status + REST));
        }
    }
}
