package kata;

import java.util.List;

/** An agent's last message. A section starts with a label and a colon, at the start of a line. */
public record Message(String text) {
    static final List<String> LABELS = List.of("Status", "Result", "Evidence", "Decision needed", "Recommendation");

    /** What stands after the label; empty when there is no such section. */
    public String section(String label) {
        for (String line : text.lines().toList()) {
            if (line.startsWith(label + ":")) {
                return line.substring(label.length() + 1).strip();
            }
        }
        return "";
    }
}
