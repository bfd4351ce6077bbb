package kata;

import java.time.LocalDate;

/** One reason why a mandate gets no run. */
public sealed interface Refusal {
    record NotApproved() implements Refusal {}

    record NoScenario() implements Refusal {}

    record BudgetExhausted(long spent, long budget) implements Refusal {}

    record Expired(LocalDate deadline, LocalDate today) implements Refusal {}
}
