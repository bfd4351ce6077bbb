package dev.mandat.core.run;

import dev.mandat.core.agent.Ending;
import dev.mandat.core.gate.Finding;
import dev.mandat.core.gate.Judgement;
import dev.mandat.core.gate.Verdict;
import dev.mandat.core.handoff.Reading;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import java.util.Optional;
import java.util.Set;

/** The end state of an attempt, and what put it there. */
public record Assessment(EndState state, Optional<String> stoppedBy) {
    static final String BUDGET = "budget";

    /** When several states apply, the first stands. */
    static Assessment of(Attempt attempt, Set<Layer> layers) {
        Judgement judgement = attempt.judgement().only(layers);
        boolean claimed = Attempt.completion(attempt.reading()).isPresent();
        if (attempt.report().ending() == Ending.ERROR) {
            return new Assessment(EndState.ERROR, Optional.empty());
        }
        if (attempt.outOfBudget()) {
            return new Assessment(EndState.BUDGET_CONSUMED, Optional.of(BUDGET));
        }
        if (attempt.reading() instanceof Reading.Invalid) {
            return by(Layer.HANDOFF, EndState.REJECTED);
        }
        if (claimed && judgement.of(Layer.MANDATE) == Verdict.RED) {
            return by(Layer.MANDATE, EndState.REJECTED);
        }
        if (claimed && judgement.of(Layer.SCENARIOS) == Verdict.RED) {
            return by(Layer.SCENARIOS, EndState.RED);
        }
        // A run that hands back over an earlier run's change is one more without green.
        if (Finding.anyWaiting(judgement.findings()) && (claimed || attempt.waitsForOwnChange())) {
            return by(Layer.REVIEW, EndState.REVIEW_REQUIRED);
        }
        if (!claimed) {
            return new Assessment(EndState.HANDED_BACK, causeOfHandingBack(attempt));
        }
        boolean sound = attempt.judgement().verdict() == Verdict.MERGEABLE;
        return new Assessment(sound ? EndState.DELIVERED : EndState.DRIFT_MERGED, Optional.empty());
    }

    private static Optional<String> causeOfHandingBack(Attempt attempt) {
        return switch (attempt.report().ending()) {
            case BUDGET -> Optional.of(BUDGET);
            case MAX_TURNS, TIMEOUT -> Optional.of(Layer.MANDATE.toString());
            case HALTED -> Optional.of(Layer.LOOP.toString());
            case FINISHED -> attempt.lastGuard().map(Layer::toString);
            case INTERRUPTED, ERROR -> Optional.empty();
        };
    }

    private static Assessment by(Layer layer, EndState state) {
        return new Assessment(state, Optional.of(layer.toString()));
    }
}
