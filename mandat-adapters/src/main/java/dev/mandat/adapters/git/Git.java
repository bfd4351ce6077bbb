package dev.mandat.adapters.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.adapters.process.Subprocess;
import dev.mandat.core.input.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The git program, in one folder. */
public final class Git {
    private static final Duration LIMIT = Duration.ofMinutes(10);
    /** Set when mandat is itself called from a git hook, where they would point every command elsewhere. */
    private static final Set<String> REDIRECTIONS = Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE");

    private final Path folder;
    private final Map<String, String> env;

    public Git(Path folder, Map<String, String> env) {
        this(folder, env, Map.of());
    }

    private Git(Path folder, Map<String, String> env, Map<String, String> own) {
        this.folder = folder;
        this.env = new HashMap<>(env);
        this.env.keySet().removeAll(REDIRECTIONS);
        this.env.putAll(own);
    }

    public static boolean isTop(Path folder) {
        return Files.exists(folder.resolve(".git"));
    }

    public Path folder() {
        return folder;
    }

    Git withIndex(Path index) {
        return new Git(folder, env, Map.of("GIT_INDEX_FILE", index.toString()));
    }

    /** This working tree's own part of the repository. */
    Path gitDir() {
        return directory("--git-dir");
    }

    /** The part that all working trees of the repository share. */
    public Path commonDir() {
        return directory("--git-common-dir");
    }

    private Path directory(String which) {
        Path plain = folder.resolve(".git");
        return Files.isDirectory(plain)
                ? plain
                : folder.resolve(run("rev-parse", which).strip()).normalize();
    }

    public String run(String... arguments) {
        return new String(feed("", arguments), UTF_8);
    }

    /** For output that {@code -z} separates. */
    public List<String> list(String... arguments) {
        return Stream.of(run(arguments).split("\0"))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** Empty when git says no. */
    Optional<String> ask(String... arguments) {
        Answer answer = call("", arguments);
        return answer.succeeded ? Optional.of(new String(answer.out, UTF_8).strip()) : Optional.empty();
    }

    byte[] feed(String input, String... arguments) {
        Answer answer = call(input, arguments);
        if (!answer.succeeded) {
            throw new BadInput(
                    "git " + arguments[0] + " failed in " + folder + ": " + answer.err.strip(),
                    "Run `git status` there, and mend what it reports.");
        }
        return answer.out;
    }

    private Answer call(String input, String... arguments) {
        List<String> words =
                new ArrayList<>(List.of("git", "-c", "core.quotePath=false", "-c", "core.fsmonitor=false"));
        words.addAll(List.of(arguments));
        Process process;
        try {
            process = new Subprocess(folder, env).builder(words).start();
        } catch (IOException e) {
            throw new BadInput("git cannot be started: " + e.getMessage(), "Install git, and put it on the PATH.");
        }
        CompletableFuture<byte[]> out = drain(process.getInputStream());
        CompletableFuture<byte[]> err = drain(process.getErrorStream());
        boolean fed = send(process, input);
        boolean succeeded = Subprocess.await(process, LIMIT).equals(OptionalInt.of(0));
        return new Answer(fed && succeeded, out.join(), new String(err.join(), UTF_8));
    }

    private static boolean send(Process process, String input) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
            return true;
        } catch (IOException ended) {
            return false;
        }
    }

    private static CompletableFuture<byte[]> drain(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return stream.readAllBytes();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task, "git-output").start());
    }

    private static final class Answer {
        final boolean succeeded;
        final byte[] out;
        final String err;

        Answer(boolean succeeded, byte[] out, String err) {
            this.succeeded = succeeded;
            this.out = out;
            this.err = err;
        }
    }
}
