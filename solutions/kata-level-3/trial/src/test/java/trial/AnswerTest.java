package trial;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import kata.Mandate;
import kata.MandateCheck;
import org.junit.jupiter.api.Test;

/** Asks the learner's class about a mandate of the shop. The lines: id, approved, tags, budget, deadline, spent, day. */
class AnswerTest {
    @Test
    void answer() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("question.txt"));
        List<String> tags =
                lines.get(2).isEmpty() ? List.of() : List.of(lines.get(2).split(" "));
        Mandate mandate = new Mandate(
                lines.get(0),
                Boolean.parseBoolean(lines.get(1)),
                tags,
                Long.parseLong(lines.get(3)),
                LocalDate.parse(lines.get(4)));
        MandateCheck check = new MandateCheck(id -> Long.parseLong(lines.get(5)), () -> LocalDate.parse(lines.get(6)));
        String refusals = check.refusals(mandate).stream()
                .map(refusal -> refusal.getClass().getSimpleName())
                .collect(joining(", "));
        System.out.print("\nanswer: " + refusals);
    }
}
