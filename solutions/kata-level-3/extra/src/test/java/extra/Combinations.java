package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import kata.Mandate;
import kata.MandateCheck;
import kata.Refusal;

/** Holds the check to all four rules at once, over every combination of the given values. The order is free. */
final class Combinations {
    /** The machine's own clock agrees with these, so that they can be used before step 4 is done. */
    static final LocalDate TODAY = LocalDate.of(2031, 7, 9);

    static final List<LocalDate> FAR_DEADLINES = List.of(LocalDate.of(2098, 1, 1), LocalDate.of(2001, 12, 31));

    private Combinations() {}

    static void check(List<String> scenarios, long budget, long spent, LocalDate deadline, LocalDate today) {
        MandateCheck check = new MandateCheck(id -> id.equals("OPS-7") ? spent : 0, () -> today);
        for (boolean approved : new boolean[] {true, false}) {
            Mandate mandate = new Mandate("OPS-7", approved, new ArrayList<>(scenarios), budget, deadline);
            List<Refusal> due = due(mandate, spent, today);
            List<Refusal> given = check.refusals(mandate);
            if (given.size() != due.size() || !given.containsAll(due)) {
                assertEquals(
                        due,
                        given,
                        "Every refusal that is due must come, and no other. OPS-7 is "
                                + (approved ? "approved" : "a draft") + ", names " + scenarios + ", has spent " + spent
                                + " of " + budget + " cents and ends on " + deadline + ". Today is " + today);
            }
        }
    }

    private static List<Refusal> due(Mandate mandate, long spent, LocalDate today) {
        List<Refusal> due = new ArrayList<>();
        if (!mandate.approved()) {
            due.add(new Refusal.NotApproved());
        }
        if (mandate.scenarios().isEmpty()) {
            due.add(new Refusal.NoScenario());
        }
        if (spent >= mandate.budget()) {
            due.add(new Refusal.BudgetExhausted(spent, mandate.budget()));
        }
        if (today.isAfter(mandate.deadline())) {
            due.add(new Refusal.Expired(mandate.deadline(), today));
        }
        return due;
    }
}
