package dev.mandat.core.protect;

import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.shell.Invocation;
import dev.mandat.core.shell.PathText;
import dev.mandat.core.shell.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps an agent's tools away from protected paths. It reads a command line, and cannot see inside a script. */
public final class WritePolicy {
    private static final Set<String> MANDAT = Set.of("mandat", "mandat.cmd", "mandat.jar");
    private static final Set<String> LAUNCHERS = Set.of("java", "sh", "bash");

    private final Territory territory;
    private final String folder;

    /** {@code folder} is where the agent stands. */
    public WritePolicy(Territory territory, String folder) {
        this.territory = territory;
        this.folder = folder;
    }

    /** Why the call must not be made. When that cannot be told, that is the reason. */
    public Optional<String> objection(ToolCall call) {
        try {
            Places places = new Places(territory.disk());
            List<Invocation> programs = programs(call, places);
            for (Invocation program : programs) {
                if (accepts(program)) {
                    return Optional.of(
                            "`mandat accept` is for a human. Say in your handoff what should be accepted, and why.");
                }
            }
            for (Write write : writes(call, programs, places)) {
                Optional<String> touched = territory.touchedBy(write, places);
                if (touched.isPresent()) {
                    return Optional.of(refusal(touched.get()));
                }
            }
            return Optional.empty();
        } catch (BadInput e) {
            return Optional.of("This call cannot be checked, so it is blocked: " + e.getMessage() + ". " + e.fix());
        }
    }

    /** Whether the call changes anything in the repository, protected or not. */
    public boolean edits(ToolCall call) {
        try {
            Places places = new Places(territory.disk());
            for (Write write : writes(call, programs(call, places), places)) {
                if (PathText.under(territory.root(), places.real(write.path(), true))
                        .isPresent()) {
                    return true;
                }
            }
            return false;
        } catch (BadInput unreadable) {
            return true;
        }
    }

    private static String refusal(String touched) {
        return touched.equals(Territory.JOURNAL)
                ? "Only mandat writes its journal. Leave it as it is."
                : touched + " is protected: only the sponsor changes it. Propose the diff in your handoff instead.";
    }

    private List<Invocation> programs(ToolCall call, Places places) {
        return call.runsCommand()
                ? Shell.programs(call.commandLine(), folder, new Listings(territory, places))
                : List.of();
    }

    private List<Write> writes(ToolCall call, List<Invocation> programs, Places places) {
        if ((call.writesFile() || call.tool().equals("Bash"))
                && call.subject().isEmpty()
                && !call.input().containsKey("command")) {
            throw new BadInput("it names no file or command", "Make the call again.");
        }
        if (call.writesFile()) {
            String file = call.subject().replace('\\', '/');
            String path =
                    file.startsWith("~/") ? territory.disk().variable("HOME").orElse("") + file.substring(1) : file;
            return List.of(new Write(PathText.resolve(folder, path), Write.Reach.FILE));
        }
        ProgramWrites known = new ProgramWrites(territory.disk(), places, new Listings(territory, places));
        List<Write> writes = new ArrayList<>();
        for (Invocation program : programs) {
            for (Write write : known.of(program)) {
                if (!isDevice(write.path())) {
                    writes.add(write);
                }
            }
        }
        return writes;
    }

    private static boolean isDevice(String path) {
        return path.equals("/dev/null") || path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
    }

    private static boolean accepts(Invocation program) {
        boolean mandat = MANDAT.contains(program.program());
        for (String word : LAUNCHERS.contains(program.program()) ? program.args() : List.<String>of()) {
            mandat |= MANDAT.contains(PathText.name(word));
        }
        return mandat
                && !program.arguments("").has("-h --help")
                && !program.arguments("").operand(0).equals("help")
                && (program.args().contains("accept") || ("\n" + program.input()).contains("\naccept "));
    }
}
