package dev.mandat.adapters.spec;

import dev.mandat.adapters.process.Subprocess;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Words;
import dev.mandat.core.spec.ScenarioRun;
import dev.mandat.core.spec.ScenarioRunner;
import dev.mandat.files.FileTrouble;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Runs the repository's own {@code verify} command. */
public final class VerifyCommand implements ScenarioRunner {
    private static final Duration LIMIT = Duration.ofHours(1);
    private static final int LINES_SHOWN = 20;

    private final Subprocess process;

    public VerifyCommand(Subprocess process) {
        this.process = process;
    }

    @Override
    public ScenarioRun run(String command, Optional<String> report) {
        // An earlier report, or one that an agent wrote, must not speak for this run.
        report.ifPresent(this::remove);
        Subprocess.Result result = process.shell(command, LIMIT);
        String end = String.join("\n", Words.lastLines(result.output(), LINES_SHOWN));
        return new ScenarioRun(
                result.succeeded(),
                result.exit().isEmpty() ? end + "\n(stopped after " + LIMIT.toMinutes() + " minutes)" : end,
                report.map(name -> results(name, result.succeeded())));
    }

    private List<ScenarioRun.Result> results(String report, boolean succeeded) {
        try {
            return CucumberReport.read(process.folder(), report);
        } catch (BadInput unreadable) {
            if (succeeded) {
                throw unreadable;
            }
            // A run that broke off leaves half a report, and its own output says why.
            return List.of();
        }
    }

    private void remove(String report) {
        try {
            Files.deleteIfExists(process.folder().resolve(report));
        } catch (IOException e) {
            throw FileTrouble.writing(report, e);
        }
    }
}
