package dev.mandat.adapters.claude;

import dev.mandat.adapters.process.StartedProcesses;
import dev.mandat.adapters.process.Subprocess;
import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.AgentGuards;
import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.AgentRequest;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.agent.StopReason;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Wording;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.money.Money;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Stays with a running agent: reads what it does, stops it at a limit, and leaves nothing of it running. */
final class ClaudeSupervisor {
    private static final Duration TICK = Duration.ofMillis(20);
    private static final Duration BETWEEN_COUNTS = Duration.ofMillis(250);
    /** The program can hang after its result. */
    private static final Duration TIME_TO_EXIT = Duration.ofSeconds(3);

    private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(2);
    private static final long MOST_RECORDED = 256L << 20;
    private static final int QUOTED = 300;

    private record Cut(StopReason ending, String detail) {}

    private final Process process;
    private final StartedProcesses family;
    private final AgentRequest request;
    private final AgentGuards loopRule;
    private final Consumer<AgentEvent> events;
    private final Transcript transcript;
    private final ProcessLines pipes;
    private final long started = System.nanoTime();
    private long lastAtWork = started;
    private long recorded;
    private boolean heardEvent;
    private String lastStray = "";
    private Optional<Cut> cut = Optional.empty();

    ClaudeSupervisor(
            Process process,
            StartedProcesses family,
            AgentRequest request,
            AgentGuards loopRule,
            Consumer<AgentEvent> events) {
        this.process = process;
        this.family = family;
        this.request = request;
        this.loopRule = loopRule;
        this.events = events;
        this.transcript = new Transcript(events, this::judge);
        this.pipes = new ProcessLines(process);
    }

    AgentReport untilTheEnd() {
        try {
            // Until it has its prompt the agent spends nothing, and by then the journal knows its process.
            events.accept(new AgentEvent.Started(OptionalLong.of(process.pid())));
            Subprocess.send(process, request.prompt());
            watch();
        } finally {
            stop();
        }
        return report();
    }

    private void watch() {
        long counted = started;
        while (process.isAlive() && cut.isEmpty() && !hangsAfterResult()) {
            readOne();
            if (hasPassed(BETWEEN_COUNTS, counted)) {
                family.count();
                counted = System.nanoTime();
            }
            if (hasPassed(request.limits().maxTime(), started)) {
                cutOff(StopReason.TIMEOUT, "It reached max_minutes.");
            } else if (transcript.turns() - 1 > request.limits().maxTurns()) {
                cutOff(
                        StopReason.MAX_TURNS,
                        "It went past max_turns (" + request.limits().maxTurns() + ").");
            }
        }
    }

    private boolean hangsAfterResult() {
        if (transcript.conclusion().isEmpty()) {
            lastAtWork = System.nanoTime();
        }
        return hasPassed(TIME_TO_EXIT, lastAtWork);
    }

    /** Reading goes on meanwhile: the cost arrives after the interrupt, and a full pipe would hold it back. */
    private void stop() {
        Thread stopping = Subprocess.background(family::stop);
        while (stopping.isAlive()) {
            readOne();
        }
        long stopped = System.nanoTime();
        while (!pipes.isDrained() && !hasPassed(TIME_TO_DRAIN, stopped)) {
            readOne();
        }
        pipes.abandon();
    }

    private void readOne() {
        try {
            pipes.poll(TICK).ifPresent(this::hear);
        } catch (InterruptedException e) {
            cutOff(StopReason.INTERRUPTED, "It was interrupted.");
        }
    }

    private void hear(String line) {
        if (transcript.read(line)) {
            heardEvent = true;
        } else if (!line.isBlank()) {
            lastStray = Wording.cut(line, QUOTED);
        }
        recorded += line.length() + 1;
        try {
            if (recorded < MOST_RECORDED) {
                events.accept(new AgentEvent.Recorded(line));
            }
        } catch (BadInput cannotRecord) {
            recorded = MOST_RECORDED;
            cutOff(StopReason.ERROR, cannotRecord.getMessage());
        }
    }

    private void judge(Transcript.Exchange exchange) {
        Optional<Ruling> objection = loopRule.before(exchange.call())
                .or(() -> exchange.hookDenial().map(reason -> new Ruling(Ruling.Kind.DENY, Layer.HOOK, reason)));
        if (exchange.hookDenial().isEmpty()) {
            events.accept(new AgentEvent.Answered(exchange.call(), exchange.result()));
        }
        objection
                .or(() -> exchange.made() ? loopRule.after(exchange.call(), exchange.result()) : Optional.empty())
                .ifPresent(ruling -> {
                    events.accept(new AgentEvent.Ruled(ruling));
                    if (ruling.kind() == Ruling.Kind.HALT) {
                        cutOff(StopReason.HALTED, ruling.reason());
                    }
                });
    }

    /** The first cause stands, and a limit reached after the agent's own ending is none. */
    private void cutOff(StopReason ending, String detail) {
        if (cut.isEmpty()
                && (ending == StopReason.INTERRUPTED || transcript.conclusion().isEmpty())) {
            cut = Optional.of(new Cut(ending, detail));
        }
    }

    private AgentReport report() {
        Optional<ResultLine> conclusion = transcript.conclusion();
        Cut end = cut.or(() -> conclusion.map(line -> new Cut(line.ending(), line.detail())))
                .orElseGet(() -> new Cut(
                        StopReason.ERROR,
                        "It ended without a result"
                                + (process.isAlive() ? "" : ", with exit code " + process.exitValue()) + "."
                                + (lastStray.isEmpty() ? "" : " Its last output: " + lastStray)));
        // The program announces its session before it asks a model anything. One that hung in silence may have had its
        // output held back.
        boolean neverBegan = !heardEvent && end.ending() != StopReason.TIMEOUT;
        return new AgentReport(
                end.ending(),
                // Work that went on after a result cost more than that result says.
                neverBegan
                        ? Optional.of(Money.ZERO)
                        : transcript.cost().filter(cost -> conclusion.isPresent() || cost.reaches(request.cap())),
                transcript.session(),
                transcript.turns(),
                transcript.lastMessage(),
                end.detail(),
                transcript.missingPermissions());
    }

    private static boolean hasPassed(Duration time, long since) {
        return System.nanoTime() - since >= time.toNanos();
    }
}
