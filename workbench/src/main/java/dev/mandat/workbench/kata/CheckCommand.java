package dev.mandat.workbench.kata;

import dev.mandat.solutions.judge.Verdict;
import dev.mandat.solutions.level.Level;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Session;
import picocli.CommandLine.Command;

/** {@code mandat kata check}. */
@Command(name = "check", description = "Judge a level, as the trainer will.", footer = "  mandat kata check 3")
final class CheckCommand extends LevelCommand {
    @Override
    Exit run(Level level, Course course, Session session) throws InterruptedException {
        Verdict verdict = course.verdict(level);
        new VerdictView(course.desk(), session.out()).print(level, verdict);
        session.out().blank();
        session.out()
                .say(
                        verdict.passed()
                                ? VerdictView.next(level)
                                        .map(next -> "Next: `mandat kata watch " + next.number() + "`")
                                        .orElse("That was the last level.")
                                : "Stuck? `mandat kata hint " + level.number() + "`");
        session.json(verdict);
        return verdict.passed() ? Exit.OK : Exit.REFUSED;
    }
}
