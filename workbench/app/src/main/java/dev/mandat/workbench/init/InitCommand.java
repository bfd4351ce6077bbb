package dev.mandat.workbench.init;

import dev.mandat.adapters.claude.HookSettings;
import dev.mandat.adapters.git.Git;
import dev.mandat.adapters.mandate.TomlMandates;
import dev.mandat.adapters.rules.CodeOwners;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.mandate.BookFile;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.protect.ProtectedPaths;
import dev.mandat.core.settings.Settings;
import dev.mandat.files.Folders;
import dev.mandat.files.TextFile;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.RootOption;
import dev.mandat.workbench.command.Subcommand;
import dev.mandat.workbench.hook.OwnCommand;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Put the guards into your own repository.",
        footer = "  mandat init --sponsor @your-name --dry-run")
public final class InitCommand extends Subcommand {
    private static final String PLACEHOLDER = "@your-org/sponsors";
    private static final int DAYS_TO_DEADLINE = 30;

    @Option(
            names = "--sponsor",
            paramLabel = "@x",
            description = "The GitHub person or team that owns the spec. Default: that of an existing mandate.")
    private @Nullable String sponsor;

    @Option(names = "--dry-run", description = "Show what would change, and write nothing.")
    private boolean dryRun;

    @Mixin
    private RootOption root;

    record FileJson(String path, String action) {}

    record Outcome(boolean dryRun, List<FileJson> files, List<String> codeowners, List<String> byHand) {}

    @Override
    public Exit run(CliSession session) throws IOException {
        Path top = root.given(session)
                .or(() -> Folders.upward(session.folder(), Git::isTop))
                .orElse(session.folder());
        if (!Git.isTop(top)) {
            throw new BadInput(
                    top + " is not the top of a git repository",
                    "Run this in your repository, after `git init` if it is new.");
        }
        // Every file is worked out before any is written, so that one that cannot be read leaves all as it was.
        List<String> ownerNotes = new ArrayList<>();
        List<FileProposal> proposals = propose(top, session, ownerNotes);
        Screen out = session.out();
        for (FileProposal proposal : proposals) {
            out.line((proposal.changes() ? Style.GOOD : Style.DIM)
                    .of(String.format("  %-7s", proposal.action()))
                    .then(proposal.name()));
            if (proposal.changes() && !dryRun) {
                proposal.apply();
            } else if (proposal.changes() && proposal.before().isPresent()) {
                out.diff(proposal.diff());
            }
        }
        if (!ownerNotes.isEmpty()) {
            out.blank();
            out.line(Style.STRONG.of(
                    "In CODEOWNERS the last matching line wins, so the sponsor's lines go at the end:"));
            ownerNotes.forEach(note -> out.wrap(Text.of("  - "), Text.of(note)));
        }
        List<String> byHand = byHand(proposals, session);
        out.blank();
        out.line(Style.STRONG.of(
                dryRun ? "Nothing was written. After a real run, these remain to do by hand:" : "To do by hand:"));
        byHand.forEach(step -> out.wrap(Text.of("  - "), Text.prose(step)));
        session.json(new Outcome(
                dryRun,
                proposals.stream()
                        .map(each -> new FileJson(each.name(), each.action()))
                        .toList(),
                ownerNotes,
                byHand));
        return Exit.OK;
    }

    private List<FileProposal> propose(Path top, CliSession session, List<String> ownerNotes) throws IOException {
        List<String> files =
                new Git(top, session.env()).list("ls-files", "-z", "--cached", "--others", "--exclude-standard");
        MandateRepository mandates = new TomlMandates(top);
        String owner = sponsor(mandates);
        List<FileProposal> proposals = new ArrayList<>();
        if (mandates.ids().isEmpty()) {
            String deadline =
                    LocalDate.now(session.clock()).plusDays(DAYS_TO_DEADLINE).toString();
            proposals.add(FileProposal.ifAbsent(
                    top,
                    BookFile.MANDATES.path("FEAT-001"),
                    () -> template("draft.toml").replace("{sponsor}", owner).replace("{deadline}", deadline)));
        }
        FileProposal settings = FileProposal.ifAbsent(top, Settings.FILE, () -> SettingsProposal.settings(files));
        proposals.add(settings);
        Instructions.FILES.forEach(name -> proposals.add(FileProposal.of(top, name, Instructions::addedTo)));
        proposals.add(
                FileProposal.of(top, HookSettings.FILE, existing -> OwnCommand.addedToSettings(existing, session)));
        ProtectedPaths spec =
                ProtectedPaths.of(SettingsFile.parse(settings.after(), Settings.FILE), List.of(), files::contains);
        String owners = CodeOwners.PLACES.stream()
                .filter(place -> Files.exists(top.resolve(place)))
                .findFirst()
                .orElse(CodeOwners.PLACES.get(0));
        proposals.add(FileProposal.of(top, owners, existing -> {
            OwnerLines lines = OwnerLines.addedTo(owners, existing, spec, files, owner);
            ownerNotes.addAll(lines.notes());
            return lines.text();
        }));
        proposals.add(FileProposal.of(top, ".gitattributes", InitCommand::withLedgerMerge));
        proposals.add(FileProposal.ifAbsent(top, ".github/workflows/mandat.yml", () -> template("workflow.yml")));
        return proposals;
    }

    /** Two branches that each add a run would otherwise conflict. */
    private static String withLedgerMerge(String existing) {
        String pattern = "/ledger/*.jsonl";
        return existing.contains(pattern)
                ? existing
                : (existing.stripTrailing() + "\n" + pattern + " merge=union\n").stripLeading();
    }

    private String sponsor(MandateRepository mandates) {
        if (sponsor != null && !CodeOwners.isOwner(sponsor)) {
            throw new BadInput(
                    "\"" + sponsor + "\" cannot stand in CODEOWNERS", "Write the sponsor as @name or @org/team.");
        }
        return Optional.ofNullable(sponsor)
                .or(() -> mandates.ids().stream()
                        .flatMap(id -> mandates.find(id).stream())
                        .map(Mandate::sponsor)
                        .filter(CodeOwners::isOwner)
                        .findFirst())
                .orElse(PLACEHOLDER);
    }

    private static List<String> byHand(List<FileProposal> proposals, CliSession session) {
        List<String> steps = new ArrayList<>();
        List<String> unnamed = proposals.stream()
                .filter(each -> each.after().contains(PLACEHOLDER))
                .map(FileProposal::name)
                .toList();
        if (!unnamed.isEmpty()) {
            steps.add("Replace " + PLACEHOLDER + " with the real sponsor in " + String.join(" and ", unnamed) + ".");
        }
        steps.add("Check verify in mandat.toml. Fill in a mandate until `mandat check ID` passes, and commit.");
        if (!OwnCommand.isOnPath(session)) {
            steps.add(
                    "The hook names mandat by its place on this machine. For a team, put mandat on everyone's PATH and"
                            + " shorten the commands in " + HookSettings.FILE + " to `mandat hook`.");
        }
        steps.addAll(template("by-hand.txt").lines().toList());
        return steps;
    }

    static String template(String name) {
        return TextFile.resource(InitCommand.class, name).orElseThrow();
    }
}
