package dev.mandat.adapters.shell;

import dev.mandat.core.protect.Disk;
import dev.mandat.core.protect.FileWrite;
import dev.mandat.core.protect.PathResolver;
import java.util.List;

/** The paths that a git command names and rewrites. Moving between commits is left to the gate. */
record GitWrites(Disk disk, FileListings listings, PatchTargets patches, CopyTargets copies) {

    List<FileWrite> of(Invocation whole) {
        ProgramArguments global = whole.leadingArguments("-C -c --git-dir --work-tree");
        Invocation git = whole.starting(global.operands()).in(global.values("-C --work-tree"));
        ProgramArguments given = git.arguments("-b -B -m -s -e --source --message --exclude --output");
        boolean dry = given.has("-n --dry-run");
        return switch (git.program()) {
            case "checkout" -> given.has("-b -B --orphan") ? List.of() : named(git, checkedOut(git, given));
            case "restore" ->
                given.has("-S --staged") && !given.has("-W --worktree") ? List.of() : named(git, given.operands());
            case "rm" -> dry ? List.of() : named(git, given.operands());
            case "mv" -> dry ? List.of() : copies.of(git);
            case "clean" -> dry || given.has("-X") ? List.of() : git.trees(listings.pathspecs(git, given.operands()));
            case "reset" -> given.has("--hard") ? named(git, List.of(":/")) : List.of();
            case "stash" ->
                given.operand(0).equals("push") ? named(git, given.operandsFrom(1)) : named(git, afterDashes(git));
            case "apply", "am" ->
                given.has("--check --stat --numstat --summary") && !given.has("--apply")
                        ? List.of()
                        : patches.applied(git, given.operands());
            case "clone" -> git.files(List.of(given.operand(1)));
            default -> git.files(given.values("--output"));
        };
    }

    /** Without {@code --}, the first operand is a branch unless there is such a file. */
    private List<String> checkedOut(Invocation git, ProgramArguments given) {
        if (git.args().contains("--")) {
            return afterDashes(git);
        }
        boolean isPath = PathResolver.isGlob(given.operand(0)) || disk.exists(git.resolve(given.operand(0)));
        return given.operandsFrom(isPath ? 0 : 1);
    }

    private static List<String> afterDashes(Invocation git) {
        int dashes = git.args().indexOf("--");
        return dashes < 0
                ? List.of()
                : git.args().subList(dashes + 1, git.args().size());
    }

    private List<FileWrite> named(Invocation git, List<String> specs) {
        if (specs.isEmpty()) {
            return List.of();
        }
        List<FileWrite> writes = git.trees(listings.pathspecs(git, specs));
        writes.addAll(git.files(specs));
        return writes;
    }
}
