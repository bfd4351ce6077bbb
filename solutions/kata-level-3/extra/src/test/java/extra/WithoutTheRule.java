package extra;

import java.util.ArrayList;
import java.util.List;
import kata.Refusal;

/** The learner's refusals, less {@code NoScenario}. */
public final class WithoutTheRule {
    private WithoutTheRule() {}

    public static Object alter(Object result, Object[] arguments) {
        if (!(result instanceof List<?> refusals)) {
            return result;
        }
        List<Object> rest = new ArrayList<>(refusals);
        rest.removeIf(Refusal.NoScenario.class::isInstance);
        return rest;
    }
}
