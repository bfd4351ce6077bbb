package dev.mandat.adapters.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Every process that one program started, even those that have left their parent. */
public final class StartedProcesses {
    private final ProcessHandle head;
    private final String mark;
    private final OrphanReaper ifWeDie;
    private final Set<ProcessHandle> seen = new LinkedHashSet<>();

    /** {@code mark} is a {@code NAME=value} that only the head was given in its environment. */
    public StartedProcesses(ProcessHandle head, String mark) {
        this.head = head;
        this.mark = mark;
        this.ifWeDie = OrphanReaper.on(head, mark);
    }

    /** To be called often: an orphan is nobody's descendant. */
    public void count() {
        seen.removeIf(process -> !process.isAlive());
        if (head.isAlive()) {
            head.descendants().forEach(seen::add);
        }
    }

    /** Leaves none of them running. */
    public void stop() {
        stop(process -> false);
    }

    /** For a family with a folder to itself. That also finds a member that has shed its parent and its environment. */
    void stopWithAllIn(Path folder) {
        stop(process -> worksIn(process, folder));
    }

    private void stop(Predicate<ProcessHandle> isMember) {
        count();
        ProcessTree.stop(head);
        ProcessHandle.allProcesses()
                .filter(isMember.or(process -> isMarked(process, mark)))
                .forEach(seen::add);
        ProcessTree.terminate(seen);
        ifWeDie.close();
    }

    private static boolean worksIn(ProcessHandle process, Path folder) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
                    .startsWith(folder);
        } catch (IOException notShown) {
            return false;
        }
    }

    /** Where the system shows environments, this finds an orphan that came and left between two counts. */
    static List<ProcessHandle> markedWith(String mark) {
        return ProcessHandle.allProcesses()
                .filter(process -> isMarked(process, mark))
                .toList();
    }

    private static boolean isMarked(ProcessHandle process, String mark) {
        try (InputStream in = new FileInputStream("/proc/" + process.pid() + "/environ")) {
            return new String(in.readAllBytes(), UTF_8).contains(mark + "\0");
        } catch (IOException notShown) {
            return false;
        }
    }
}
