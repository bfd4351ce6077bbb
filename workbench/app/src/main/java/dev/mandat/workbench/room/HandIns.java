package dev.mandat.workbench.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Wording;
import dev.mandat.judge.exercise.Exercise;
import dev.mandat.judge.work.ExerciseFileCollector;
import dev.mandat.workbench.join.WorkReport;
import dev.mandat.workbench.learner.Judges;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;

/** Takes a learner's files into the room's folder. Nothing that comes this way is run here. */
public record HandIns(Room room, RoomFolder folder) {

    private static final Pattern PLAIN_PATH = Pattern.compile("([^/\\\\:*?\"<>|\\p{Cntrl}]{1,60}(/|$)){1,10}(?<!/)");

    /** The verdict is the learner's own word, for the trainer's page. {@code grade} judges the files. */
    public void fromTerminal(Member member, WorkReport report, String sender) throws IOException {
        Exercise exercise = Judges.exercise(report.track(), report.number());
        if (!report.files().isEmpty()) {
            store(member, exercise, report.files(), sender);
        }
        room.reach(member, report, report.files().isEmpty() ? "" : sender);
    }

    /** {@code sender} tells one page or terminal from another. Another's files are backed up, since these may not have grown out of them. */
    void store(Member member, Exercise exercise, Map<String, String> files, String sender) throws IOException {
        ExerciseFileCollector withinLimits = new ExerciseFileCollector(exercise);
        for (Map.Entry<String, String> file : files.entrySet()) {
            String path = file.getKey();
            if (file.getValue() == null
                    || !PLAIN_PATH.matcher(path).matches()
                    || ExerciseFileCollector.isClutter(path)
                    || !exercise.mayEdit(path)) {
                throw new BadInput(
                        Wording.cut(path, 100),
                        "is no file of yours in " + exercise.name(),
                        "Rename it, or leave it out.");
            }
            withinLimits.offer(
                    path, () -> new ByteArrayInputStream(file.getValue().getBytes(UTF_8)));
        }
        if (!room.sourceOf(member, exercise).equals(sender)) {
            folder.backUp(member, exercise);
        }
        folder.store(member, exercise, withinLimits.files());
    }
}
