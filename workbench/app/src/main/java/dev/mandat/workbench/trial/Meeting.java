package dev.mandat.workbench.trial;

import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.money.Money;

/** What came of one agent's meeting with one version of a level's class. */
public record Meeting(String words, int turns, Money cost) {

    static Meeting of(String words, AgentReport report) {
        return new Meeting(words, report.turns(), report.cost().orElseThrow());
    }
}
