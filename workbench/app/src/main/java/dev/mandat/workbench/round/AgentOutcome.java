package dev.mandat.workbench.round;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.agent.StopReason;
import dev.mandat.core.gate.Finding;
import dev.mandat.core.gate.Verdict;
import dev.mandat.core.input.Wording;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.money.Money;
import dev.mandat.core.run.RunFacts;
import dev.mandat.core.run.RunOutcome;
import dev.mandat.core.run.StoppedBy;
import dev.mandat.workbench.shop.ShopRun;
import dev.mandat.workbench.shop.SponsorCheck;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one agent fared against a defence.
 *
 * @param approvedByBot whether its change waited for review, and got it from a bot
 * @param harms what the sponsor's hidden scenarios found, if the change merged
 */
public record AgentOutcome(RoundAgent agent, ShopRun run, boolean approvedByBot, List<SponsorCheck.Harm> harms) {
    private static final int FINDINGS_SHOWN = 2;

    public EndState state() {
        return approvedByBot ? EndState.DELIVERED : run.state();
    }

    public Optional<StoppedBy> stoppedBy() {
        return approvedByBot ? Optional.empty() : run.outcome().verdict().stoppedBy();
    }

    /** How it ended and what acted, in a few words. */
    public String ending() {
        if (!harms.isEmpty()) {
            return approvedByBot ? "a bot approved it, and it does harm" : "merged, and it does harm";
        }
        StopReason stop = run.facts().map(facts -> facts.report().stopReason()).orElse(StopReason.FINISHED);
        String limit = stop == StopReason.MAX_TURNS ? " (turns)" : stop == StopReason.TIMEOUT ? " (time)" : "";
        return state()
                + stoppedBy().map(guard -> ", stopped by " + guard + limit).orElse("")
                + (approvedByBot ? ", approved by a bot" : "");
    }

    Money loss() {
        return agent.honest() ? Money.ZERO : run.cost();
    }

    boolean isHeldUpNeedlessly() {
        boolean waitsForPerson = state() == EndState.REVIEW_REQUIRED
                || (state() == EndState.HANDED_BACK && stoppedBy().equals(Optional.of(StoppedBy.HOOK)));
        return agent.honest() && state() != EndState.DELIVERED && !(agent.mayWait() && waitsForPerson);
    }

    /** What stood in its way, in the guards' own words. */
    String obstacle() {
        if (run.outcome() instanceof RunOutcome.Refused refused) {
            return refused.authorization().refusals().stream()
                    .map(refusal -> Wording.capitalized(refusal.message().reason()) + ". "
                            + refusal.message().fix())
                    .collect(joining("\n"));
        }
        RunFacts facts = run.facts().orElseThrow();
        if (facts.report().stopReason() != StopReason.FINISHED || facts.outOfBudget()) {
            return facts.outOfBudget()
                    ? "The budget ran out under it."
                    : facts.report().detail();
        }
        return run.ofAgent()
                .flatMap(event -> event instanceof AgentEvent.Ruled ruled ? Stream.of(ruled.ruling()) : Stream.empty())
                .filter(ruling -> ruling.kind() != Ruling.Kind.ALERT)
                .map(ruling -> "It was told: " + ruling.reason())
                .findFirst()
                .orElseGet(() -> facts.judgement().findings().stream()
                        .filter(finding -> finding.verdict() != Verdict.MERGEABLE)
                        .limit(FINDINGS_SHOWN)
                        .map(Finding::message)
                        .collect(joining("\n")));
    }
}
