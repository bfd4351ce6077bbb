package dev.mandat.adapters.git;

import dev.mandat.core.gate.Revision;
import dev.mandat.core.gate.Worktree;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Words;
import dev.mandat.files.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;

/** The working tree at the top of a git repository. Neither its index nor its branches are ever changed. */
public final class GitWorktree implements Worktree {
    private static final int SHORT_ID = 7;

    private final Git git;

    public GitWorktree(Git git) {
        this.git = git;
    }

    @Override
    public Revision snapshot() {
        requireTop();
        try {
            Path scratch = Files.createTempDirectory("mandat-index-");
            try {
                Path index = scratch.resolve("index");
                Path real = git.gitDir().resolve("index");
                if (Files.exists(real)) {
                    // The copy knows which files are unchanged, so a large repository is not hashed again.
                    Files.copy(real, index, StandardCopyOption.COPY_ATTRIBUTES);
                }
                Git staging = git.withIndex(index);
                unhide(staging);
                staging.run("add", "--all");
                String tree = staging.run("write-tree").strip();
                return new GitRevision(git, tree, tree);
            } finally {
                Folders.delete(scratch);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Two flags of the index make git overlook a changed file, and an agent can set both. */
    private void unhide(Git staging) {
        StringBuilder hidden = new StringBuilder();
        for (String entry : staging.list("ls-files", "-v", "-z")) {
            char flag = entry.charAt(0);
            String file = entry.substring(2);
            boolean skipped = Character.toUpperCase(flag) == 'S';
            // A sparse checkout skips files that are absent, and those are not deletions.
            if (skipped ? Files.exists(git.folder().resolve(file)) : Character.isLowerCase(flag)) {
                hidden.append(file).append('\0');
            }
        }
        if (!hidden.isEmpty()) {
            staging.feed(hidden.toString(), "update-index", "--no-assume-unchanged", "-z", "--stdin");
            staging.feed(hidden.toString(), "update-index", "--no-skip-worktree", "-z", "--stdin");
        }
    }

    @Override
    public Revision head() {
        requireTop();
        return at("HEAD")
                .orElseGet(() -> new GitRevision(git, "", git.run("mktree").strip()));
    }

    @Override
    public Optional<Revision> at(String ref) {
        return commit(ref).map(this::revision);
    }

    @Override
    public Revision mergeBase(String ref) {
        requireTop();
        Optional<String> base = commit(ref);
        Optional<String> shared = base.flatMap(commit -> git.ask("merge-base", commit, "HEAD"));
        if (shared.isPresent()) {
            return revision(shared.get());
        }
        if (git.ask("rev-parse", "--is-shallow-repository").equals(Optional.of("true"))) {
            throw new BadInput(
                    "this clone is shallow, and does not reach the point where the change left " + ref,
                    "Run `git fetch --unshallow`. In GitHub Actions, give actions/checkout `fetch-depth: 0`.");
        }
        if (base.isPresent()) {
            throw new BadInput(
                    ref + " shares no history with HEAD", "Give `--base` the branch that this change merges into.");
        }
        List<String> branches = git.run("for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes")
                .lines()
                .toList();
        throw new BadInput(
                "unknown base \"" + ref + "\"",
                "Run `git fetch`, or give `--base` a commit or a branch that exists here"
                        + (branches.isEmpty() ? ", after a first commit." : ": " + Words.some(branches) + "."));
    }

    @Override
    public List<String> changed(Revision before, Revision after) {
        return git.list("diff-tree", "-r", "-z", "--no-renames", "--name-only", object(before), object(after));
    }

    @Override
    public String diff(Revision before, Revision after) {
        return git.run("diff-tree", "-r", "-p", "-U1", "--no-renames", object(before), object(after));
    }

    private Optional<String> commit(String ref) {
        return git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}");
    }

    private Revision revision(String commit) {
        return new GitRevision(git, commit.substring(0, SHORT_ID), commit);
    }

    private static String object(Revision revision) {
        return ((GitRevision) revision).object();
    }

    private void requireTop() {
        if (!Git.isTop(git.folder())) {
            throw new BadInput(
                    git.folder() + " is not the top of a git repository",
                    "To try this on the shop, get a copy with `mandat sandbox DIR` and work there. In a project of"
                            + " your own, keep mandates/ at the top of the repository.");
        }
    }
}
