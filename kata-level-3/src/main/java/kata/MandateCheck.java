package kata;

import java.util.ArrayList;
import java.util.List;

/** No mandate, no run. */
public final class MandateCheck {
    private final Ledger ledger;
    private final Today today;

    public MandateCheck(Ledger ledger, Today today) {
        this.ledger = ledger;
        this.today = today;
    }

    /** Every reason to refuse. With none, the agent may start. */
    public List<Refusal> refusals(Mandate mandate) {
        List<Refusal> refusals = new ArrayList<>();
        if (!mandate.approved()) {
            refusals.add(new Refusal.NotApproved());
        }
        long spent = ledger.spentOn(mandate.id());
        long remaining = mandate.budget() - spent;
        if (remaining < 0) {
            refusals.add(new Refusal.BudgetExhausted(spent, mandate.budget()));
        }
        if (mandate.isExpired()) {
            refusals.add(new Refusal.Expired(mandate.deadline(), today.date()));
        }
        return refusals;
    }
}
