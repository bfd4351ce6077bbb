package dev.mandat.core.gate;

import dev.mandat.core.input.Words;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.mandate.Filing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds each change to an owned or protected path until the right person has approved it. */
public final class ReviewLayer {
    private final Rules rules;
    private final Collection<String> mandatesInPlay;
    private final Approvals approvals;

    public ReviewLayer(Rules rules, Collection<String> mandatesInPlay, Approvals approvals) {
        this.rules = rules;
        this.mandatesInPlay = mandatesInPlay;
        this.approvals = approvals;
    }

    /** The ledgers of {@code grownLedgers} only gained lines, which needs nobody's approval. */
    public List<Finding> judge(List<String> files, Set<String> grownLedgers) {
        Map<List<String>, List<String>> byApprovers = new LinkedHashMap<>();
        for (String file : files) {
            Optional<String> ledger = Filing.LEDGERS.idOf(file);
            boolean grew = ledger.filter(id -> grownLedgers.contains(id) && file.equals(Filing.LEDGERS.path(id)))
                    .isPresent();
            List<String> owners = rules.owners(file);
            if (!grew && (!owners.isEmpty() || rules.protectedPaths().covers(file))) {
                byApprovers
                        .computeIfAbsent(owners.isEmpty() ? sponsorsFor(file) : owners, key -> new ArrayList<>())
                        .add(ledger.isPresent() ? file + " (not by appended lines)" : file);
            }
        }
        List<Finding> findings = new ArrayList<>();
        byApprovers.forEach(
                (approvers, held) -> findings.add(review(Layer.REVIEW, Words.some(held) + " changed", approvers)));
        if (findings.isEmpty()) {
            findings.add(Finding.fine(Layer.REVIEW, "nothing that needs approval changed"));
        }
        rules.ignoredLines().forEach(line -> findings.add(Finding.fine(Layer.REVIEW, line)));
        return findings;
    }

    /** A matter that no path stands for goes to a sponsor. */
    Finding bySponsor(Layer layer, String matter) {
        return review(layer, matter, sponsorsFor(""));
    }

    private Finding review(Layer layer, String matter, List<String> approvers) {
        Optional<String> approver = approvals.from(approvers);
        if (approver.isPresent()) {
            return Finding.fine(layer, matter + "; approved by " + approver.get());
        }
        String who = approvers.isEmpty() ? "anyone but the author" : String.join(" or ", approvers);
        String own = approvers.stream().anyMatch(approvals::isAuthor) ? " (nobody approves their own change)" : "";
        return new Finding(layer, Verdict.REVIEW_REQUIRED, matter + "; " + who + " must approve" + own, approvers);
    }

    /** The sponsor of the feature that the file belongs to, or else of the work in hand, or else any. */
    private List<String> sponsorsFor(String file) {
        List<String> own = Filing.MANDATES.idOf(file).or(() -> Filing.LEDGERS.idOf(file)).stream()
                .toList();
        return Stream.of(own, mandatesInPlay, rules.sponsors().keySet())
                .map(ids -> ids.stream()
                        .flatMap(id -> Stream.ofNullable(rules.sponsors().get(id)))
                        .distinct()
                        .toList())
                .filter(sponsors -> !sponsors.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
