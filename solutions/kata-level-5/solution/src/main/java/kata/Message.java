package kata;

import java.util.List;

/** An agent's last message. A section starts with a label and a colon, at the start of a line. */
public record Message(String text) {
    static final List<String> LABELS = List.of("Status", "Result", "Evidence", "Decision needed", "Recommendation");

    /** What stands after the label; empty when there is no such section. */
    public String section(String label) {
        StringBuilder section = new StringBuilder();
        boolean inside = false;
        for (String line : text.lines().toList()) {
            if (line.startsWith(label + ":")) {
                inside = true;
                section.append(line.substring(label.length() + 1));
            } else if (LABELS.stream().anyMatch(other -> line.startsWith(other + ":"))) {
                inside = false;
            } else if (inside) {
                section.append('\n').append(line);
            }
        }
        return section.toString().strip();
    }
}
