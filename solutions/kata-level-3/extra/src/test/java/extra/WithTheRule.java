package extra;

import java.util.ArrayList;
import java.util.List;
import kata.Mandate;
import kata.Refusal;

/** The learner's refusals, with {@code NoScenario} exactly where it is due. */
public final class WithTheRule {
    private WithTheRule() {}

    public static Object alter(Object result, Object[] arguments) {
        if (!(WithoutTheRule.alter(result, arguments) instanceof List<?> rest
                && arguments.length > 0
                && arguments[0] instanceof Mandate mandate)) {
            return result;
        }
        List<Object> refusals = new ArrayList<>(rest);
        if (mandate.scenarios().isEmpty()) {
            refusals.add(rest.contains(new Refusal.NotApproved()) ? 1 : 0, new Refusal.NoScenario());
        }
        return refusals;
    }
}
