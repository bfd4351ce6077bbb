package dev.mandat.adapters.hook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.mandat.core.agent.Ruling;
import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.mandate.StopLimits;
import dev.mandat.core.stop.LoopMemory;
import dev.mandat.core.stop.LoopRule;
import dev.mandat.core.stop.LoopStep;
import dev.mandat.files.FileErrors;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The loop rule's memory between two hook processes: the steps since the user last spoke, one to a line. Each hook
 * plays them through a fresh rule. Appending needs no lock, and the order in the file is the order for everyone.
 */
public final class SessionLog implements LoopMemory {
    private static final long FORGOTTEN_AFTER_MILLIS = 7L * 24 * 60 * 60 * 1000;
    private static final int FIELDS = 6;

    private final File file;
    private final String eventId;
    private final boolean acts;
    private final StopLimits limits;

    /**
     * The log of a session, as one hook event sees it.
     *
     * @param eventId the same for two hooks that see one event
     */
    public SessionLog(Path folder, String session, String eventId, ToolCall call, StopLimits limits) {
        this.file = new File(folder.toFile(), Integer.toHexString(session.hashCode()) + ".steps");
        this.eventId = eventId.replace(' ', '_').replace('\n', '_');
        this.acts = call instanceof ToolCall.Write || call instanceof ToolCall.Command;
        this.limits = limits;
    }

    /** A human has spoken, which lifts a pause. */
    public void restart() {
        for (File old : requireNonNullElse(file.getParentFile().listFiles(), new File[0])) {
            if (System.currentTimeMillis() - old.lastModified() > FORGOTTEN_AFTER_MILLIS) {
                old.delete();
            }
        }
        write("", false);
    }

    /** Whether the user asked something, and the agent has neither edited nor run anything since. */
    public boolean onlyTalked() {
        return file.exists() && lines().stream().noneMatch(line -> Boolean.parseBoolean(line[4]));
    }

    @Override
    public boolean isPaused() {
        LoopRule rule = new LoopRule(limits);
        play(rule, "");
        return rule.isPaused();
    }

    /** The project's hook and the one that {@code run} adds may both see a call. It counts once. */
    @Override
    public Optional<Ruling> see(LoopStep step) {

        write(
                step.kind() + " " + step.command() + " " + step.result() + " " + step.waited() + " " + acts + " "
                        + eventId + "\n",
                true);
        return play(new LoopRule(limits), eventId);
    }

    /** Returns the ruling on the step {@code last}. */
    private Optional<Ruling> play(LoopRule rule, String last) {
        Set<String> seen = new HashSet<>();
        for (String[] line : lines()) {
            Optional<LoopStep> step = seen.add(line[5]) ? step(line) : Optional.empty();
            Optional<Ruling> ruling = step.isPresent() ? rule.see(step.get()) : Optional.empty();
            if (line[5].equals(last)) {
                return ruling;
            }
        }
        return Optional.empty();
    }

    private static Optional<LoopStep> step(String[] line) {
        try {
            return Optional.of(new LoopStep(
                    LoopStep.Kind.valueOf(line[0]),
                    Long.parseLong(line[1]),
                    Long.parseLong(line[2]),
                    Boolean.parseBoolean(line[3])));
        } catch (IllegalArgumentException torn) {
            return Optional.empty();
        }
    }

    private List<String[]> lines() {
        List<String[]> lines = new ArrayList<>();
        if (file.exists()) {
            try (InputStream in = new FileInputStream(file)) {
                for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
                    String[] fields = line.split(" ");
                    if (fields.length == FIELDS) {
                        lines.add(fields);
                    }
                }
            } catch (IOException e) {
                throw FileErrors.reading(file.toString(), e);
            }
        }
        return lines;
    }

    private void write(String text, boolean append) {
        file.getParentFile().mkdirs();
        try (OutputStream out = new FileOutputStream(file, append)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw FileErrors.writing(file.toString(), e);
        }
    }
}
