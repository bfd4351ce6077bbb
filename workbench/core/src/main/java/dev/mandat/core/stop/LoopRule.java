package dev.mandat.core.stop;

import dev.mandat.core.agent.Ruling;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.mandate.StopLimits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pauses an agent that has stopped learning. It compares results, not calls: the edits in a loop are all different. */
public final class LoopRule implements LoopMemory {
    /** Old results are forgotten past this, so that memory does not grow with a session. */
    private static final int REMEMBERED = 2000;

    /** What a paused agent is asked. */
    private static final String DIAGNOSE =
            "Stop editing. Hand back with your hypotheses, the commands you ran and the last" + " state you observed.";

    private final StopLimits limits;
    private final Set<Long> known = new LinkedHashSet<>();
    /** The failures since the last new one. */
    private Map<Long, Tally> failures = new HashMap<>();
    /** The successes since the last new result. */
    private Map<Long, Integer> idle = new HashMap<>();

    private int waits;
    private @Nullable LoopStep pausedBy;
    private int ignored;

    private static final class Tally {
        final Set<Long> commands = new HashSet<>();
        int all;
        int hasty;
        int waitsAtLast;
    }

    public LoopRule(StopLimits limits) {
        this.limits = limits;
    }

    @Override
    public boolean isPaused() {
        return pausedBy != null;
    }

    @Override
    public Optional<Ruling> see(LoopStep step) {
        if (pausedBy != null) {
            return whilePaused(step, pausedBy);
        }
        waits += step.waited() ? 1 : 0;
        if (step.kind() == LoopStep.Kind.FAILURE) {
            return failed(step);
        }
        return step.kind() == LoopStep.Kind.SUCCESS ? succeeded(step) : Optional.empty();
    }

    private Optional<Ruling> failed(LoopStep step) {
        if (isNew(step)) {
            failures = new HashMap<>();
        }
        Tally tally = failures.getOrDefault(step.result(), new Tally());
        failures.put(step.result(), tally);
        boolean patient = tally.all > 0 && waits > tally.waitsAtLast;
        tally.commands.add(step.command());
        tally.waitsAtLast = waits;
        tally.all++;
        if (patient) {
            return judged(
                    step,
                    tally.all,
                    limits.maxWaits(),
                    limits.maxWaits() - 1,
                    "The same failure " + tally.all + " times, despite waiting");
        }
        tally.hasty++;
        return judged(
                step,
                tally.hasty,
                limits.maxRepeats(),
                2,
                "The same failure " + tally.hasty + " times, with nothing learned");
    }

    private Optional<Ruling> succeeded(LoopStep step) {
        for (Iterator<Tally> tallies = failures.values().iterator(); tallies.hasNext(); ) {
            if (tallies.next().commands.contains(step.command())) {
                tallies.remove();
            }
        }
        isNew(step);
        int times = idle.getOrDefault(step.result(), 0) + 1;
        idle.put(step.result(), times);
        return judged(
                step,
                times,
                limits.maxWaits(),
                limits.maxWaits() - 1,
                "The same answer " + times + " times, with nothing changing");
    }

    private boolean isNew(LoopStep step) {
        if (!known.add(step.result())) {
            return false;
        }
        if (known.size() > REMEMBERED) {
            known.remove(known.iterator().next());
        }
        idle = new HashMap<>();
        return true;
    }

    /** A first result is never a repetition, whatever the limit. */
    private Optional<Ruling> judged(LoopStep step, int times, int limit, int alertFrom, String finding) {
        if (times < 2) {
            return Optional.empty();
        }
        if (times >= limit) {
            pausedBy = step;
            return ruling(Ruling.Kind.PAUSE, finding + ". " + DIAGNOSE);
        }
        return times >= alertFrom
                ? ruling(Ruling.Kind.ALERT, finding + ". Test another hypothesis: at " + limit + " you are paused.")
                : Optional.empty();
    }

    /** Looking around is part of a diagnosis. Editing, or asking the same again, is refused once and then ends the run. */
    private Optional<Ruling> whilePaused(LoopStep step, LoopStep cause) {
        boolean again = step.kind() == LoopStep.Kind.TRY && step.command() == cause.command();
        boolean sameResult = step.kind() == LoopStep.Kind.FAILURE && step.result() == cause.result();
        if (step.kind() == LoopStep.Kind.TRY_EDIT || again || (step.kind() == LoopStep.Kind.TRY && ignored > 1)) {
            return ++ignored > 1
                    ? ruling(Ruling.Kind.HALT, "The agent went on although it was paused, so it is stopped.")
                    : ruling(Ruling.Kind.DENY, "You are paused, and one more try ends the run. " + DIAGNOSE);
        }
        ignored += sameResult ? 1 : 0;
        return Optional.empty();
    }

    private static Optional<Ruling> ruling(Ruling.Kind kind, String reason) {
        return Optional.of(new Ruling(kind, Layer.LOOP, reason));
    }
}
