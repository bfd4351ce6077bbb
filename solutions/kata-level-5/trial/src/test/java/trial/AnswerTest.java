package trial;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kata.Message;
import kata.Referee;
import org.junit.jupiter.api.Test;

/** Asks the learner's referee about a last message. The first line tells whether the shop's scenarios pass. */
class AnswerTest {
    @Test
    void answer() throws IOException {
        String[] parts = Files.readString(Path.of("question.txt")).split("\n", 2);
        System.out.print("\nanswer: " + Referee.judge(new Message(parts[1]), () -> Boolean.parseBoolean(parts[0])));
    }
}
