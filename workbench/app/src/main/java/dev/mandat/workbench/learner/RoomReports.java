package dev.mandat.workbench.learner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.core.input.BadInput;
import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.exercise.Track;
import dev.mandat.workbench.join.RoomLink;
import dev.mandat.workbench.join.WorkReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Tells a trainer's room of a learner's work on one track. With no {@code link}, it tells nobody. */
public record RoomReports(Track track, Progress progress, Optional<RoomLink> link) implements AutoCloseable {

    /** What was done before joining. */
    public void sendAllStarted() throws InterruptedException {
        for (Exercise exercise : link.isPresent() ? Judges.exercises(track) : List.<Exercise>of()) {
            if (progress.soFar(exercise).isPresent()) {
                send(exercise);
            }
        }
    }

    /** An exercise that is not started is reported with no files. */
    public void send(Exercise exercise) throws InterruptedException {
        if (link.isEmpty()) {
            return;
        }
        Map<String, String> files = new TreeMap<>();
        try {
            if (progress.soFar(exercise).isPresent()) {
                progress.workspace()
                        .folder(exercise)
                        .read()
                        .forEach((path, bytes) -> files.put(path, new String(bytes, UTF_8)));
            }
        } catch (BadInput tooLarge) {
            // The verdict says so.
        }
        files.keySet().removeIf(path -> !exercise.mayEdit(path));
        link.get().send(WorkReport.of(exercise, progress.verdict(exercise), files));
    }

    /** Empty with no room. */
    public String status() {
        return link.map(room -> "Each verdict, and your files of each " + track.noun + " that you start, go to "
                        + room.status())
                .orElse("");
    }

    @Override
    public void close() {
        link.ifPresent(RoomLink::close);
    }
}
