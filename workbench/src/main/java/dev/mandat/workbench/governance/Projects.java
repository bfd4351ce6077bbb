package dev.mandat.workbench.governance;

import dev.mandat.adapters.git.Git;
import dev.mandat.adapters.git.GitWorktree;
import dev.mandat.adapters.journal.GitJournal;
import dev.mandat.adapters.ledger.JsonlLedgers;
import dev.mandat.adapters.mandate.TomlMandates;
import dev.mandat.adapters.process.Subprocess;
import dev.mandat.adapters.rules.RuleFiles;
import dev.mandat.adapters.spec.GherkinCatalog;
import dev.mandat.adapters.spec.VerifyCommand;
import dev.mandat.core.gate.Project;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.journal.NoJournal;
import dev.mandat.core.mandate.Filing;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.spec.ScenarioRunner;
import dev.mandat.workbench.command.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** Plugs the real adapters into the core's ports. */
public final class Projects {
    private Projects() {}

    public static Project at(Path root, Session session) {
        return at(
                root,
                session.env(),
                session.clock(),
                new TomlMandates(root),
                new VerifyCommand(new Subprocess(root, session.env())));
    }

    public static Project at(
            Path root, Map<String, String> env, Clock clock, MandateRepository mandates, ScenarioRunner scenarios) {
        Git git = new Git(root, env);
        return new Project(
                mandates,
                new JsonlLedgers(root),
                new GherkinCatalog(git),
                scenarios,
                new GitWorktree(git),
                new RuleFiles(root),
                Git.isTop(root) ? new GitJournal(git) : new NoJournal(),
                clock);
    }

    /** A command about all mandates must not pass just because it looked in the wrong place. */
    static List<String> allMandates(Project project, Path root) {
        if (!Files.isDirectory(root.resolve(Filing.MANDATES.folder()))) {
            throw new BadInput(root + " has no mandates/ folder", "Check `--root`, or set it up with `mandat init`.");
        }
        return project.mandates().ids();
    }
}
