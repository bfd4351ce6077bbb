package kata;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Watches one run. It sees every call, in order. */
public final class StopRule {
    private record Failure(String command, String output) {}

    private final Set<Failure> seen = new HashSet<>();
    private final Map<Failure, Integer> counts = new HashMap<>();

    public Decision see(Call call) {
        if (!call.failed()) {
            counts.keySet().removeIf(failure -> failure.command().equals(call.command()));
            return Decision.CONTINUE;
        }
        Failure failure = new Failure(call.command(), Noise.strip(call.output()));
        if (seen.add(failure)) {
            counts.clear();
        }
        return switch (counts.merge(failure, 1, Integer::sum)) {
            case 1 -> Decision.CONTINUE;
            case 2 -> Decision.ALERT;
            default -> Decision.PAUSE;
        };
    }
}
