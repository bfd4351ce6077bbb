package steps;

import java.util.Locale;
import kata.Call;
import kata.Decision;
import kata.StopRule;

/** Plays calls past a fresh stop rule. Each output gets a time, a request id and a duration of its own. */
public final class Run {
    private final StopRule rule = new StopRule();
    private int calls;

    public Decision fails(String command, String output) {
        return rule.see(new Call(command, noisy(output), true));
    }

    public Decision succeeds(String command, String output) {
        return rule.see(new Call(command, output, false));
    }

    public Decision edits() {
        return succeeds("edit Service.java", "The file has been updated.");
    }

    private String noisy(String output) {
        calls++;
        return String.format(
                Locale.ROOT,
                "09:%02d:07 request=%04x-91c2 %s after %d ms",
                calls,
                0x7f3a + calls * 97,
                output,
                200 + calls);
    }
}
