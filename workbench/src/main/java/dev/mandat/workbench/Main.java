package dev.mandat.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.workbench.cli.Cli;
import dev.mandat.workbench.cli.Commands;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Keyboard;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.screen.Display;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.terminal.PipedKeyboard;
import dev.mandat.workbench.terminal.TerminalKeyboard;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Starts the workbench on the real process. */
public final class Main {
    /** Long enough to stop a real agent and write its cost. */
    private static final Duration TIME_TO_CLEAN_UP = Duration.ofSeconds(30);

    private Main() {}

    public static void main(String[] args) {
        CountDownLatch finished = new CountDownLatch(1);
        Thread command = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> interruptAndWait(command, finished)));
        Exit exit;
        try {
            exit = new Cli(new Commands()).run(List.of(args), session());
        } finally {
            finished.countDown();
        }
        System.exit(exit.code());
    }

    /** On Ctrl-C or SIGTERM the command unwinds as it does in the REPL, and the JVM waits for that. */
    private static void interruptAndWait(Thread command, CountDownLatch finished) {
        try {
            if (finished.getCount() > 0) {
                command.interrupt();
                finished.await(TIME_TO_CLEAN_UP.toSeconds(), TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("SystemConsoleNull") // with this provider, every JDK has a console only on a terminal
    private static Session session() {
        System.setProperty("jdk.console", "java.base");
        boolean tty = System.console() != null;
        Display display = Display.detect(tty, System.getenv());
        Screen out = screen(FileDescriptor.out, display);
        Screen err = screen(FileDescriptor.err, display);
        Keyboard keyboard = tty ? new TerminalKeyboard() : new PipedKeyboard(System.in, err);
        return new Session(
                out,
                err,
                Optional.empty(),
                System.in,
                keyboard,
                Path.of("").toAbsolutePath(),
                System.getenv(),
                Clock.system(ZoneId.systemDefault()));
    }

    private static Screen screen(FileDescriptor stream, Display display) {
        return new Screen(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), display);
    }
}
