package dev.mandat.workbench.governance;

import dev.mandat.adapters.git.FolderFiles;
import dev.mandat.adapters.git.FreshClone;
import dev.mandat.adapters.git.Git;
import dev.mandat.adapters.git.GitObjects;
import dev.mandat.adapters.git.GitWorktree;
import dev.mandat.adapters.journal.GitAgentChangeLog;
import dev.mandat.adapters.journal.GitJournal;
import dev.mandat.adapters.ledger.JsonlLedgers;
import dev.mandat.adapters.mandate.TomlMandates;
import dev.mandat.adapters.rules.GitContents;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.adapters.spec.GherkinCatalog;
import dev.mandat.adapters.stacks.Stacks;
import dev.mandat.adapters.verify.FileTestMemory;
import dev.mandat.adapters.verify.VerifyCommand;
import dev.mandat.core.authorship.AgentChangeLog;
import dev.mandat.core.gate.Judge;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.journal.NoJournal;
import dev.mandat.core.mandate.Filing;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.run.Project;
import dev.mandat.core.tests.TestMemory;
import dev.mandat.core.tests.TestRunner;
import dev.mandat.core.tests.TestSources;
import dev.mandat.files.ScratchFolder;
import dev.mandat.workbench.command.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plugs the real adapters into the core's ports. */
public final class Projects {
    private Projects() {}

    public static Project at(Path root, Session session) {
        return real(root, session, Optional.empty());
    }

    /** For the gate, which must add nothing to the repository: untracked files may be secrets. */
    static Project leavingNoObjects(Path root, Session session, ScratchFolder scratch) {
        return real(root, session, Optional.of(scratch.path()));
    }

    /** For a demo, which has mandates and a test runner of its own. */
    public static Project at(
            Path root, Map<String, String> env, Clock clock, MandateRepository mandates, TestRunner runner) {
        Git git = new Git(root, env);
        return wire(git, new GitObjects(git, Optional.empty()), new Stacks(), clock, mandates, runner, TestMemory.NONE);
    }

    private static Project real(Path root, Session session, Optional<Path> scratch) {
        Git git = new Git(root, session.env());
        GitObjects objects = new GitObjects(git, scratch);
        Stacks stacks = new Stacks();
        return wire(
                git,
                objects,
                stacks,
                session.clock(),
                new TomlMandates(root),
                new VerifyCommand(root, session.env(), new FreshClone(git, objects), stacks),
                new FileTestMemory(() -> git.commonDir().resolve("mandat/tests")));
    }

    private static Project wire(
            Git git,
            GitObjects objects,
            Stacks stacks,
            Clock clock,
            MandateRepository mandates,
            TestRunner runner,
            TestMemory memory) {
        Path root = git.folder();
        FolderFiles files = new FolderFiles(git);
        GitWorktree worktree = new GitWorktree(git, objects);
        GitContents contents = new GitContents(objects);
        Optional<GitJournal> journal = Git.isTop(root) ? Optional.of(new GitJournal(git)) : Optional.empty();
        return new Project(
                mandates,
                new JsonlLedgers(root, worktree::track),
                GherkinCatalog.of(files, () -> SettingsFile.read(root)),
                new TestSources(files, stacks),
                worktree,
                contents,
                stacks,
                new Judge(contents, stacks, runner, memory),
                journal.isPresent() ? journal.get() : new NoJournal(),
                journal.isPresent() ? new GitAgentChangeLog(git, journal.get(), worktree) : AgentChangeLog.NONE,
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
