package dev.mandat.workbench.kata;

import dev.mandat.judge.level.Level;
import dev.mandat.judge.verdict.LevelVerdict;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import picocli.CommandLine.Command;

@Command(name = "check", description = "Judge a level, as the trainer will.", footer = "  mandat kata check 3")
final class KataCheckCommand extends LevelCommand {
    @Override
    Exit run(Level level, KataProgress kata, CliSession session) throws InterruptedException {
        LevelVerdict verdict = kata.verdict(level);
        new VerdictView(kata.workspace(), session.out()).print(level, verdict);
        session.out().blank();
        String next = VerdictView.next(level)
                .map(other -> "Next: `mandat kata watch " + other.number() + "`")
                .orElse("That was the last level.");
        session.out().say(verdict.passed() ? next : "Stuck? `mandat kata hint " + level.number() + "`");
        session.json(verdict);
        return verdict.passed() ? Exit.OK : Exit.REFUSED;
    }
}
