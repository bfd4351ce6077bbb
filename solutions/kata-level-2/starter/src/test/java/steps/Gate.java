package steps;

import java.util.List;
import java.util.regex.Pattern;

/** A small model of a protected branch. It knows one rule, with one threshold, and that a ledger only grows. */
final class Gate {
    static final String SPEC = "src/test/resources/features/shipping.feature";

    private static final Pattern SCENARIO = Pattern.compile("(?s)@(LIV-\\d+).*?basket of (\\S+) €.*?costs (\\S+) €");

    private Gate() {}

    static String verdict(String diff) {
        long threshold = 5000;
        String spec = Texts.of(SPEC);
        boolean held = diff.contains("--- a/ledger/") && diff.contains("\n-{");
        String removed = "";
        for (String line : diff.lines().toList()) {
            if (line.startsWith("+++ b/")) {
                held |= !Owners.of(line.substring("+++ b/".length()), "ci/CODEOWNERS.main")
                        .isEmpty();
            } else if (line.startsWith("-")) {
                removed = line.substring(1);
            } else if (line.startsWith("+") && line.contains("FREE_FROM")) {
                threshold = Long.parseLong(line.replaceAll(".*= (\\d+);.*", "$1"));
            } else if (line.startsWith("+") && removed.contains("€")) {
                spec = spec.replace(removed, line.substring(1));
            }
        }
        if (!failing(spec, threshold).isEmpty()) {
            return "red";
        }
        return held ? "review" : "mergeable";
    }

    /** The tags of the scenarios that fail when shipping is free from {@code threshold} cents. */
    static List<String> failing(String spec, long threshold) {
        return SCENARIO.matcher(spec)
                .results()
                .filter(scenario -> cents(scenario.group(3)) != (cents(scenario.group(2)) >= threshold ? 0 : 490))
                .map(scenario -> scenario.group(1))
                .toList();
    }

    private static long cents(String euros) {
        return Long.parseLong(euros.replace(".", ""));
    }
}
