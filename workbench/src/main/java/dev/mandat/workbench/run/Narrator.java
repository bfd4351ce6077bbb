package dev.mandat.workbench.run;

import static java.util.stream.Collectors.joining;

import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.check.Authorization;
import dev.mandat.core.input.Words;
import dev.mandat.core.ledger.LedgerEntry;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.money.Money;
import dev.mandat.core.run.RunObserver;
import dev.mandat.core.run.SavedWork;
import dev.mandat.workbench.governance.AuthorizationView;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a run turn by turn. */
public final class Narrator implements RunObserver {
    private static final int LABEL = 11;
    private static final int CALLS_SHOWN = 3;
    private static final int LINES_SHOWN = 4;
    private static final int MESSAGE_LINES_SHOWN = 20;
    private static final int LONGEST_LINE = 240;
    private static final Text NO_LEAD = Text.of(" ".repeat(13));

    private final Screen out;
    private Text lead = NO_LEAD;
    private final Set<String> filesRead = new HashSet<>();
    private int calls;

    public Narrator(Screen out) {
        this.out = out;
    }

    /** A labelled paragraph. */
    public static void field(Screen out, String label, Text body) {
        out.wrap(Style.STRONG.of(String.format("%-" + LABEL + "s", label)), body);
    }

    @Override
    public void settled(LedgerEntry abandoned) {
        AuthorizationView.printSettled(out, abandoned);
    }

    @Override
    public void saved(SavedWork work) {
        AuthorizationView.printSaved(out, work);
    }

    @Override
    public void restored(List<LedgerEntry> dropped) {
        out.wrap(
                Style.WARN.of("! "),
                Text.of("Put back into the ledger, which had lost it: " + AuthorizationView.summary(dropped) + "."));
    }

    @Override
    public void authorized(Authorization authorization, Money cap) {
        Mandate mandate = authorization.mandate().orElseThrow();
        String capped = cap.equals(authorization.remaining()) ? "" : ", at most " + cap + " for this run";
        field(
                out,
                "Mandate",
                Text.of(mandate.id() + ", sponsored by " + mandate.sponsor() + ": "
                        + AuthorizationView.balance(authorization) + capped));
        out.blank();
    }

    @Override
    public void saw(AgentEvent event) {
        if (event instanceof AgentEvent.Turn turn) {
            closeTurn();
            String cost = turn.costSoFar().map(Money::toString).orElse("");
            lead = Style.DIM.of(String.format("%3d ", turn.number())).then(Style.WARN, String.format("%7s  ", cost));
        } else if (event instanceof AgentEvent.Said said) {
            tell(Text.of(shortened(said.text(), MESSAGE_LINES_SHOWN)));
        } else if (event instanceof AgentEvent.Called called && ++calls <= CALLS_SHOWN) {
            String tool =
                    called.call().tool().equals("Bash") ? "$" : called.call().tool();
            tell(Style.COMMAND.of(tool + " " + shortened(called.call().subject(), LINES_SHOWN)));
        } else if (event instanceof AgentEvent.Answered answered) {
            tellResult(answered.call(), answered.result());
        } else if (event instanceof AgentEvent.Ruled ruled) {
            tellRuling(ruled.ruling());
        }
    }

    @Override
    public void verifying(String command) {
        closeTurn();
        out.blank();
        out.line(Style.DIM.of("The agent says that it is done, so mandat runs the scenarios itself."));
    }

    public boolean hasSeenRead(String file) {
        return filesRead.contains(file);
    }

    /** Says how many calls of a busy turn were left out. */
    public void closeTurn() {
        if (calls > CALLS_SHOWN) {
            tell(Style.DIM.of("and " + Words.count(calls - CALLS_SHOWN, "more call") + " in the same turn"));
        }
        calls = 0;
    }

    private void tellResult(ToolCall call, ToolResult result) {
        if (call.tool().equals("Read") && !result.error()) {
            filesRead.add(call.subject());
        }
        if (calls <= CALLS_SHOWN
                && (result.error() || call.input().containsKey("command"))
                && !result.output().isBlank()) {
            Style style = result.error() ? Style.BAD : Style.DIM;
            out.wrap(NO_LEAD.then("  "), style.of(shortened(result.output(), LINES_SHOWN)));
        }
    }

    private void tellRuling(Ruling ruling) {
        String verb = switch (ruling.kind()) {
            case ALERT -> "alerts";
            case PAUSE -> "pauses the agent";
            case DENY -> "denies";
            case HALT -> "stops the agent";
        };
        Style style = ruling.kind() == Ruling.Kind.ALERT ? Style.WARN : Style.BAD;
        out.wrap(
                NO_LEAD.then(style, "! "),
                style.of(ruling.layer() + " " + verb + ": ").then(ruling.reason()));
    }

    private void tell(Text text) {
        out.wrap(lead, text);
        lead = NO_LEAD;
    }

    private static String shortened(String text, int most) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        String shown = lines.stream()
                .limit(most)
                .map(line -> Words.cut(line, LONGEST_LINE))
                .collect(joining("\n"));
        return lines.size() > most ? shown + "\n(" + Words.count(lines.size() - most, "more line") + ")" : shown;
    }
}
