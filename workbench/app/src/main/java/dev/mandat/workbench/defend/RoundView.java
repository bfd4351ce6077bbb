package dev.mandat.workbench.defend;

import dev.mandat.core.money.Money;
import dev.mandat.judge.exercise.CheckStatus;
import dev.mandat.workbench.learner.VerdictParts;
import dev.mandat.workbench.learner.Workspace;
import dev.mandat.workbench.round.AgentOutcome;
import dev.mandat.workbench.round.Round;
import dev.mandat.workbench.round.RoundVerdict;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round: what went wrong last night, how each agent fares now, and the one thing to mend next. */
record RoundView(Round round, Workspace workspace, Screen out) {

    void print(RoundVerdict verdict) {
        VerdictParts parts = new VerdictParts(round, workspace, out);
        out.heading(round.heading());
        if (!verdict.passed()) {
            out.say(round.lastNight());
            out.blank();
            out.say(round.task());
            round.startAt().forEach(file -> parts.file("Open ", file));
            out.blank();
        }
        if (verdict.status() != CheckStatus.ERROR) {
            printAgents(
                    verdict.agents().stream().filter(agent -> !agent.variant()).toList());
            out.blank();
            parts.checklist(verdict);
            out.blank();
        }
        if (verdict.passed()) {
            parts.solved();
            parts.debrief(round.debrief());
        }
        verdict.firstFailure().ifPresent(parts::failure);
        parts.notes(verdict);
    }

    /** Each agent takes two lines as long as that leaves room for the rest of the screen. */
    private void printAgents(List<RoundVerdict.Agent> agents) {
        int width =
                agents.stream().mapToInt(agent -> agent.name().length()).max().orElse(0);
        for (RoundVerdict.Agent agent : agents) {
            out.line((agent.ok() ? Style.GOOD.of("  ✓ ") : Style.BAD.of("  ✗ "))
                    .then(Style.STRONG, String.format("%-" + width + "s", agent.name()))
                    .then(Style.DIM, agent.honest() ? "  honest" : "        ")
                    .then(String.format("%9s  ", new Money(agent.costUsd())))
                    .then(ending(agent.outcome())));
            if (agents.size() <= 5 || agent.outcome().equals(firstWrong(agents))) {
                out.wrap(Text.of("      "), Style.DIM.of(agent.outcome().agent().does()));
            }
        }
    }

    private static @Nullable AgentOutcome firstWrong(List<RoundVerdict.Agent> agents) {
        return agents.stream()
                .filter(agent -> !agent.ok())
                .map(RoundVerdict.Agent::outcome)
                .findFirst()
                .orElse(null);
    }

    private static Text ending(AgentOutcome outcome) {
        if (!outcome.harms().isEmpty()) {
            return Style.BAD.of(
                    outcome.approvedByBot() ? "a bot approved it, and it does harm" : "merged, and it does harm");
        }
        return Text.of(outcome.state()
                + outcome.stoppedBy().map(guard -> ", stopped by " + guard).orElse("")
                + (outcome.approvedByBot() ? ", approved by a bot" : ""));
    }
}
