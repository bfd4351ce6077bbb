package dev.mandat.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mandat.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherLockIT {
    @TempDir
    private Path home;

    /** The lock names a live process, this one, with a start that is not its own. A stand-in for Java logs its calls. */
    @Test
    void eightStartsOnALockWhoseProcessIdIsInUseAgainPrepareOnce() throws IOException {
        Path launcher = Files.copy(
                Path.of(Installed.launcher().start().get(0)),
                home.resolve("mandat"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Folders.write(home.resolve("mandat.jar"), "");
        Folders.write(
                home.resolve("bin/java"), "#!/bin/sh\necho \"$*\" >> calls\ncase $* in *WarmUp) sleep 1 ;; esac\n");
        assertThat(home.resolve("bin/java").toFile().setExecutable(true)).isTrue();
        Files.createSymbolicLink(
                Files.createDirectory(home.resolve(".cache")).resolve("lock.first"),
                Path.of(ProcessHandle.current().pid() + "-1"));
        Installed mandat = new Installed(List.of(launcher.toString()), Map.of("JAVA_HOME", home.toString()));

        List<Process> starts =
                Stream.generate(() -> mandat.begin(home, "--version")).limit(8).toList();

        starts.forEach(start -> Installed.finish(start, "").ends(0));
        List<String> calls = Files.readAllLines(home.resolve("calls"));
        assertThat(calls).filteredOn(call -> call.endsWith("WarmUp")).hasSize(1);
        assertThat(calls).filteredOn(call -> call.endsWith("--version")).hasSize(8);
    }
}
