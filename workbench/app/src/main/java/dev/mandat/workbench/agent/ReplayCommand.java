package dev.mandat.workbench.agent;

import dev.mandat.adapters.claude.Transcript;
import dev.mandat.adapters.shell.ShellPurposes;
import dev.mandat.adapters.text.LineReader;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Cancelled;
import dev.mandat.core.input.Wording;
import dev.mandat.core.mandate.StopLimits;
import dev.mandat.core.money.Money;
import dev.mandat.core.stop.LoopRule;
import dev.mandat.core.stop.LoopStep;
import dev.mandat.files.FileErrors;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Subcommand;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Run a recorded stream-json transcript past the loop rule.",
        footer = "  mandat replay run.jsonl")
public final class ReplayCommand extends Subcommand {
    private static final int ALERTS_SHOWN = 20;
    private static final int LONGEST_SUBJECT = 100;

    @Parameters(paramLabel = "FILE", description = "What `claude -p --output-format stream-json --verbose` printed.")
    private Path file;

    private final LoopRule rule = new LoopRule(StopLimits.DEFAULTS);
    private @Nullable Integer pausedAt;
    private int alerts;

    record Outcome(
            @Nullable Integer pausedAt, @Nullable BigDecimal costUsd, int calls, int alerts, long unreadableLines) {}

    @Override
    public Exit run(CliSession session) {
        Screen out = session.out();
        Transcript transcript = new Transcript(event -> {}, exchange -> judge(exchange, out));
        long unreadable = read(session.resolve(file), transcript);
        out.say((pausedAt == null ? "No pause in " : "Paused at call " + pausedAt + " of ")
                + Wording.count(transcript.calls(), "tool call") + ". "
                + transcript.cost().map(cost -> "The run cost " + cost + ".").orElse("No cost arrived."));
        if (unreadable > 0) {
            session.err().say(Wording.count(unreadable, "line") + " held no event, and could not be judged.");
        }
        session.json(new Outcome(
                pausedAt, transcript.cost().map(Money::usd).orElse(null), transcript.calls(), alerts, unreadable));
        return Exit.OK;
    }

    /** Returns how many lines were no event. */
    private long read(Path path, Transcript transcript) {
        long events = 0;
        long unreadable = 0;
        try (InputStream in = Files.newInputStream(path)) {
            LineReader lines = new LineReader(in);
            for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                if (Thread.interrupted()) {
                    throw new Cancelled();
                }
                if (transcript.read(line.get())) {
                    events++;
                } else if (!line.get().isBlank()) {
                    unreadable++;
                }
            }
        } catch (IOException e) {
            throw FileErrors.reading(file.toString(), e);
        }
        if (events == 0) {
            throw new BadInput(
                    file.toString(),
                    "no line is a stream-json event in UTF-8",
                    "Record a run with `claude -p --output-format stream-json --verbose > run.jsonl`.");
        }
        return unreadable;
    }

    private void judge(Transcript.Exchange exchange, Screen out) {
        if (pausedAt != null || !exchange.made()) {
            return;
        }
        rule.see(LoopStep.after(exchange.call(), exchange.result(), new ShellPurposes()))
                .ifPresent(ruling -> {
                    boolean pause = ruling.kind() == Ruling.Kind.PAUSE;
                    pausedAt = pause ? exchange.number() : null;
                    if (pause || ++alerts <= ALERTS_SHOWN) {
                        String subject = Wording.cut(
                                exchange.tool() + " " + exchange.call().subject(), LONGEST_SUBJECT);
                        out.wrap(
                                (pause ? Style.BAD : Style.WARN)
                                        .of(String.format("%s %4d  ", pause ? "pause" : "alert", exchange.number())),
                                Style.COMMAND.of(subject).then("\n" + ruling.reason()));
                    }
                });
    }
}
