package steps;

import java.time.LocalTime;
import kata.Call;
import kata.Decision;
import kata.StopRule;

/** Plays calls past a fresh stop rule. Each failure gets a time, a request id and a duration of its own. */
public final class Run {
    private final StopRule rule = new StopRule();
    private final StringBuilder calls = new StringBuilder();
    private int failures;

    public Decision fails(String command, String output) {
        failures++;
        String noisy =
                LocalTime.of(9, 0, 7).plusMinutes(failures) + " request=" + Integer.toHexString(0x7f3a + failures * 97)
                        + "-91c2 " + output + " after " + (200 + failures) + " ms";
        return see(new Call(command, noisy, true), command + " fails: " + output);
    }

    public Decision succeeds(String command, String output) {
        return see(new Call(command, output, false), command + " succeeds");
    }

    public Decision edits() {
        return succeeds("edit Service.java", "The file has been updated.");
    }

    /** The calls so far, each with what the rule said. It goes at the end of a message. */
    public String calls() {
        return calls.toString();
    }

    private Decision see(Call call, String words) {
        Decision decision = rule.see(call);
        calls.append("\n  ").append(words.replace("\n", " / ")).append(" -> ").append(decision);
        return decision;
    }
}
