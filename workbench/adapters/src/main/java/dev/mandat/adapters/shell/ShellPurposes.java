package dev.mandat.adapters.shell;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.stop.CommandPurpose;
import java.util.List;
import java.util.Set;

/** Tells what a shell command is for, by the programs that it starts. */
public final class ShellPurposes implements CommandPurpose.Reader {
    private static final Set<String> ASIDES =
            Set.of("sleep", "start-sleep", "cd", "echo", "printf", "true", ":", "date", "export", "set");

    private static final Set<String> WRAPPERS = Set.of("", "time", "timeout", "env", "xargs");
    private static final Set<String> QUESTIONS = Set.of(
            "grep", "egrep", "fgrep", "rg", "ag", "find", "fd", "which", "type", "command", "test", "[", "[[", "diff",
            "cmp", "pgrep", "lsof");
    private static final Set<String> VIEWERS =
            Set.of("cat", "head", "tail", "less", "sed", "awk", "ls", "wc", "sort", "cut", "jq", "tee", "journalctl");
    private static final Set<String> GIT_VIEWS = Set.of("log", "show", "diff", "grep", "status", "blame", "commit");
    private static final Set<String> CLIENTS = Set.of("curl", "wget", "http", "xh", "invoke-webrequest");

    @Override
    public CommandPurpose of(String line) {
        StringBuilder work = new StringBuilder();
        boolean waits = false;
        boolean onlyLooks = true;
        boolean asks = false;
        boolean hidden = false;
        boolean asksServer = false;
        for (Invocation program : programs(line)) {
            String name = program.program();
            boolean aside = ASIDES.contains(name) || WRAPPERS.contains(name);
            boolean looks = aside || looks(program);
            if (!aside && !(looks && program.feeder().isPresent())) {
                work.append(name)
                        .append(' ')
                        .append(String.join(" ", program.arguments("").operands()))
                        .append('\n');
            }
            waits |= waits(program);
            onlyLooks &= looks;
            asks = aside
                    ? asks
                    : QUESTIONS.contains(name)
                            || (name.equals("git") && looks && !program.args().contains("commit"));
            hidden = looks;
            asksServer |= CLIENTS.contains(name);
        }
        return new CommandPurpose(work.toString(), waits, onlyLooks, asks, hidden, asksServer);
    }

    private static List<Invocation> programs(String line) {
        try {
            return ShellReader.programs(line, "/", ShellEnvironment.NONE);
        } catch (BadInput tooInvolved) {
            return List.of();
        }
    }

    private static boolean looks(Invocation program) {
        String name = program.program();
        return QUESTIONS.contains(name)
                || VIEWERS.contains(name)
                || program.args().contains("logs")
                || (name.equals("git")
                        && GIT_VIEWS.contains(program.leadingArguments("-C -c").operand(0)));
    }

    /** Less than a second is no wait. */
    private static boolean waits(Invocation program) {
        ProgramArguments given = program.arguments("");
        if (program.program().endsWith("sleep")) {
            return !given.operand(0).matches("0*(\\.\\d*)?s?");
        }
        return given.has("--retry-delay")
                || given.operand(0).equals("wait")
                || (given.operand(0).equals("rollout") && given.operand(1).equals("status"));
    }
}
