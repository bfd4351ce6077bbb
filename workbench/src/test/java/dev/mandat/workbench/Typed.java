package dev.mandat.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mandat.workbench.cli.Cli;
import dev.mandat.workbench.cli.Commands;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.screen.Display;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.terminal.PipedKeyboard;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs a command line in this process, as if it had been typed in a folder. */
public record Typed(int exit, String out, String err) {
    public static final Clock TODAY = Clock.fixed(Instant.parse("2027-03-01T09:00:00Z"), ZoneOffset.UTC);

    public static Typed in(Path folder, String... words) {
        return with(folder, "", Map.of(), words);
    }

    /** The command sees only {@code env} and a PATH, never the environment of whoever runs the tests. */
    public static Typed with(Path folder, String input, Map<String, String> env, String... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Screen errors = new Screen(err, Display.PLAIN);
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        Map<String, String> all = new HashMap<>(
                Map.of("PATH", System.getenv("PATH"), "MANDAT_CLAUDE_BIN", "/no/agent/was/named/by/this/test"));
        all.putAll(env);
        Session session = new Session(
                new Screen(out, Display.PLAIN),
                errors,
                Optional.empty(),
                in,
                new PipedKeyboard(in, errors),
                folder,
                all,
                TODAY);
        Exit exit = new Cli(Commands.ofShell()).run(List.of(words), session);
        return new Typed(exit.code(), out.toString(), err.toString());
    }

    public JsonNode json() {
        try {
            return new ObjectMapper().readTree(out);
        } catch (JsonProcessingException e) {
            throw new AssertionError("not JSON: " + out + err, e);
        }
    }

    /** Both outputs with every run of white space as one space, so that a test does not depend on wrapping. */
    public String text() {
        return (out + err).replaceAll("\\s+", " ");
    }
}
