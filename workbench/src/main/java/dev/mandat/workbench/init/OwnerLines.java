package dev.mandat.workbench.init;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds the sponsor to CODEOWNERS for every protected path. */
final class OwnerLines {
    private static final String MARK = "# mandat: the spec, the books and the rules belong to the sponsor.";

    private OwnerLines() {}

    /** The last matching line wins, so ours go just after the catch-all: each narrower line of the team's still stands. */
    static String addedTo(String existing, List<String> protectedPatterns, String sponsor) {
        List<String> lines = new ArrayList<>(existing.lines().toList());
        Set<String> present = lines.stream().map(OwnerLines::pattern).collect(Collectors.toSet());
        List<String> added = protectedPatterns.stream()
                .map(OwnerLines::rooted)
                .distinct()
                .filter(pattern -> !present.contains(pattern) && !present.contains(pattern + "/"))
                .map(pattern -> pattern + " " + sponsor)
                .toList();
        if (added.isEmpty()) {
            return existing;
        }
        int at = 0;
        for (int i = 0; i < lines.size(); i++) {
            at = pattern(lines.get(i)).matches("\\*|/?\\*\\*|/") || lines.get(i).equals(MARK) ? i + 1 : at;
        }
        boolean marked = lines.contains(MARK);
        if (!marked && at < lines.size()) {
            lines.add(at, "");
        }
        lines.addAll(at, added);
        if (!marked) {
            lines.add(at, MARK);
        }
        return String.join("\n", lines) + "\n";
    }

    private static String pattern(String line) {
        return line.strip().split("(?<!\\\\)\\s+", 2)[0];
    }

    private static String rooted(String path) {
        String escaped = path.replaceFirst("^\\./", "").replaceFirst("/$", "").replace(" ", "\\ ");
        return escaped.startsWith("**/") ? escaped : "/" + escaped;
    }
}
