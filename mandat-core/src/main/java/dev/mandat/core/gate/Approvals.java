package dev.mandat.core.gate;

import java.util.List;
import java.util.Optional;

/** Who wrote a change and who approved it. As on GitHub, handles ignore letter case. */
public record Approvals(Optional<String> author, List<String> approvedBy) {
    public static final Approvals NONE = new Approvals(Optional.empty(), List.of());

    /** One of {@code wanted} who approved, or anybody when nobody is named; never the author. */
    Optional<String> from(List<String> wanted) {
        return approvedBy.stream()
                .filter(approver -> !handle(approver).isEmpty() && !isAuthor(approver))
                .filter(approver -> wanted.isEmpty() || wanted.stream().anyMatch(name -> same(name, approver)))
                .findFirst();
    }

    boolean isAuthor(String name) {
        return author.filter(writer -> same(writer, name)).isPresent();
    }

    private static boolean same(String one, String other) {
        return handle(one).equalsIgnoreCase(handle(other));
    }

    private static String handle(String name) {
        return name.strip().replaceFirst("^@", "");
    }
}
