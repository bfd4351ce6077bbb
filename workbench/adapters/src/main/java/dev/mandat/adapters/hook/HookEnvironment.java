package dev.mandat.adapters.hook;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.mandate.StopLimits;
import java.util.Map;

/** How {@code run} tells the hooks of its agent about the mandate's limits: they inherit the agent's environment. */
public final class HookEnvironment {
    /** Also marks every process of the run. */
    public static final String RUN = "MANDAT_RUN";

    private static final String REPEATS = "MANDAT_MAX_REPEATS";
    private static final String WAITS = "MANDAT_MAX_WAITS";

    private HookEnvironment() {}

    public static Map<String, String> of(String run, StopLimits limits) {
        return Map.of(
                RUN, run, REPEATS, Integer.toString(limits.maxRepeats()), WAITS, Integer.toString(limits.maxWaits()));
    }

    public static StopLimits limits(Map<String, String> env) {
        StopLimits defaults = StopLimits.DEFAULTS;
        return defaults.withLoop(count(env, REPEATS, defaults.maxRepeats()), count(env, WAITS, defaults.maxWaits()));
    }

    private static int count(Map<String, String> env, String name, int otherwise) {
        try {
            return env.containsKey(name) ? Integer.parseInt(env.get(name)) : otherwise;
        } catch (NumberFormatException e) {
            throw new BadInput(name + " is no whole number", "Correct it, or unset it.");
        }
    }
}
