package dev.mandat.workbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.mandat.adapters.text.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The Messages API on loopback, with a model that plays the given content blocks, one a turn. */
final class ScriptedApi implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final List<JsonObject> turns;
    private final AtomicInteger played = new AtomicInteger();
    private volatile String lastRequest = "";

    ScriptedApi(List<JsonObject> turns) throws IOException {
        this.turns = turns;
        server.createContext("/", this::answer);
        server.start();
    }

    static JsonObject says(String text) {
        return JsonObject.of("text", text);
    }

    static JsonObject calls(String tool, Object... input) {
        return JsonObject.of("name", tool, "input", JsonObject.of(input));
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** The whole conversation, as the model last saw it. */
    String lastRequest() {
        return lastRequest;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            boolean turn = !JsonObject.parse(request)
                    .orElse(JsonObject.of())
                    .list("tools")
                    .isEmpty();
            int number = turn ? played.incrementAndGet() : 0;
            lastRequest = turn ? request : lastRequest;
            exchange.getResponseHeaders().add("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, 0);
            for (JsonObject event : events(turn ? turns.get(Math.min(number, turns.size()) - 1) : says("ok"), number)) {
                exchange.getResponseBody()
                        .write(("event: " + event.text("type") + "\ndata: " + event + "\n\n").getBytes(UTF_8));
            }
        }
    }

    private static List<JsonObject> events(JsonObject turn, int number) {
        boolean call = turn.has("name");
        JsonObject message = JsonObject.of(
                "id",
                "msg_" + number,
                "type",
                "message",
                "role",
                "assistant",
                "model",
                "claude-sonnet-5-5",
                "content",
                List.of(),
                "usage",
                JsonObject.of("input_tokens", 8000, "output_tokens", 1));
        JsonObject block = call
                ? JsonObject.of(
                        "type",
                        "tool_use",
                        "id",
                        "toolu_" + number,
                        "name",
                        turn.text("name"),
                        "input",
                        JsonObject.of())
                : JsonObject.of("type", "text", "text", "");
        JsonObject delta = call
                ? JsonObject.of(
                        "type",
                        "input_json_delta",
                        "partial_json",
                        turn.object("input").toString())
                : JsonObject.of("type", "text_delta", "text", turn.text("text"));
        return List.of(
                JsonObject.of("type", "message_start", "message", message),
                JsonObject.of("type", "content_block_start", "index", 0, "content_block", block),
                JsonObject.of("type", "content_block_delta", "index", 0, "delta", delta),
                JsonObject.of("type", "content_block_stop", "index", 0),
                JsonObject.of(
                        "type", "message_delta",
                        "delta", JsonObject.of("stop_reason", call ? "tool_use" : "end_turn"),
                        "usage", JsonObject.of("output_tokens", 400)),
                JsonObject.of("type", "message_stop"));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
