package dev.mandat.core.gate;

import dev.mandat.core.check.Authorization;
import dev.mandat.core.check.Refusal;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Words;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.mandate.Mandate;
import java.util.ArrayList;
import java.util.List;

/** Keeps code inside a mandate that is valid, and inside its scope. */
public final class MandateLayer {
    private MandateLayer() {}

    static List<Finding> judge(Authorization authorization, List<String> code) {
        if (authorization.granted()) {
            return scope(authorization.mandate().orElseThrow(), code);
        }
        List<Finding> findings = new ArrayList<>();
        for (Refusal refusal : authorization.refusals()) {
            boolean spent = refusal instanceof Refusal.BudgetExhausted;
            String fix = spent
                    ? "Ask the sponsor to raise budget_usd, or merge the ledger without the code."
                    : refusal.fix();
            String message = "code changed under " + authorization.id() + ", but " + refusal.reason() + ". " + fix;
            findings.add(new Finding(Layer.MANDATE, spent ? Verdict.BUDGET_CONSUMED : Verdict.RED, message, List.of()));
        }
        authorization.mandate().ifPresent(mandate -> findings.addAll(breaches(mandate, code)));
        return findings;
    }

    public static List<Finding> scope(Mandate mandate, List<String> code) {
        List<Finding> breaches = breaches(mandate, code);
        String within = Words.count(code.size(), "code file") + " changed, within the scope of " + mandate.id();
        return breaches.isEmpty() ? List.of(Finding.fine(Layer.MANDATE, within)) : breaches;
    }

    private static List<Finding> breaches(Mandate mandate, List<String> code) {
        return mandate.scope().breaches(code).stream()
                .map(breach -> Finding.red(Layer.MANDATE, mandate.id() + ": " + breach))
                .toList();
    }

    static Finding malformed(BadInput problem) {
        return Finding.red(Layer.MANDATE, problem.getMessage() + ". " + problem.fix());
    }
}
