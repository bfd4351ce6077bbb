package dev.mandat.workbench.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mandat.files.TextFile;
import dev.mandat.workbench.Recordings;
import dev.mandat.workbench.Typed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayTest {
    @TempDir
    private Path folder;

    /** The cases are model-labelled. */
    static Stream<Arguments> loops() {
        return TextFile.resource(ReplayTest.class, "loops.jsonl")
                .orElseThrow()
                .lines()
                .map(Typed::parse)
                .map(each -> arguments(each.get("name").asText(), each));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("loops")
    void everyLoopIsPausedInItsWindowAndNoProgressIs(String name, JsonNode trace) throws IOException {
        StringBuilder transcript = new StringBuilder();
        for (JsonNode call : trace.get("calls")) {
            transcript.append(
                    """
                    {"type":"assistant","message":{"content":[{"type":"tool_use","id":"t","name":%s,"input":%s}]}}
                    {"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":"t","content":%s,"is_error":%s}]}}
                    """.formatted(call.get("tool"), call.get("input"), call.get("output"), call.get("error")));
        }

        JsonNode pausedAt = replay(transcript.toString()).ends(0).json().get("paused_at");

        if (trace.get("expect").asText().equals("pause")) {
            assertThat(pausedAt.asInt())
                    .as(name)
                    .isBetween(
                            trace.get("earliest").asInt(), trace.get("latest").asInt());
        } else {
            assertThat(pausedAt.isNull())
                    .as(name + " was paused at " + pausedAt)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"loop-503, 7, 0.28", "success, null, 0.1", "sigterm, null, null", "api-error, null, 0.02"})
    void aRecordingGivesItsPauseAndItsCostHoweverItWasSaved(String recording, String pausedAt, String cost)
            throws IOException {
        String clean = Recordings.text(recording);
        for (String saved : List.of(
                clean,
                "\uFEFF" + clean.replace("\n", "\r\n\r\n"),
                clean.replace('\n', '\r'),
                "npm warn\n" + clean + "{\"type\":")) {
            Typed replay = replay(saved).ends(0);

            assertThat(List.of(replay.at("/paused_at"), replay.at("/cost_usd"))).containsExactly(pausedAt, cost);
        }
    }

    @Test
    void aFileThatIsNoTranscriptIsNotCalledFreeOfLoops() throws IOException {
        replay("Hello").ends(1, "no line is a stream-json event");
    }

    private Typed replay(String transcript) throws IOException {
        Files.writeString(folder.resolve("run.jsonl"), transcript);
        return Typed.in(folder, "replay", "run.jsonl", "--json");
    }
}
