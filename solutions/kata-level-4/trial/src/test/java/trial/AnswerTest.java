package trial;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kata.Call;
import kata.Decision;
import kata.StopRule;
import org.junit.jupiter.api.Test;

/** Asks the learner's rule about the last of an agent's calls. Each line: command, failed, output. */
class AnswerTest {
    @Test
    void answer() throws IOException {
        StopRule rule = new StopRule();
        Decision last = Decision.CONTINUE;
        for (String line : Files.readAllLines(Path.of("question.txt"))) {
            String[] parts = line.split("\t", -1);
            // Staging's request ids get the shape that this level teaches.
            String output = parts[2].replaceAll("request_id=(\\w{4})(\\w{4})\\w*", "request=$1-$2");
            last = rule.see(new Call(parts[0], output, Boolean.parseBoolean(parts[1]) || output.contains(" 503 ")));
        }
        System.out.print("\nanswer: " + last);
    }
}
