package dev.mandat.adapters.claude;

import static java.util.stream.Collectors.joining;

import dev.mandat.adapters.text.JsonObject;
import dev.mandat.core.agent.AgentEvent;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.agent.ToolCall;
import dev.mandat.core.agent.ToolResult;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.money.Money;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code stream-json} a line at a time, live or recorded. It keeps only the calls that await their result. */
public final class Transcript {
    private static final int MOST_PENDING = 1000;
    private static final Pattern HOOK_DENIAL = Pattern.compile("PreToolUse:\\S+ hook (?:blocking )?error: ");
    static final String SENT_BACK = "Stop hook feedback:";

    /** A call and what came of it. {@code number} counts the calls from 1, and {@code tool} is Claude Code's name for it. */
    public record Exchange(
            int number, String tool, ToolCall call, ToolResult result, boolean made, Optional<String> hookDenial) {}

    private record Pending(int number, String tool, ToolCall call) {}

    private final Consumer<AgentEvent> events;
    private final Consumer<Exchange> exchanges;
    private final Map<String, Pending> pending = new LinkedHashMap<>();
    private final Set<String> deniedByHook = new HashSet<>();
    private Optional<ResultLine> result = Optional.empty();
    private boolean workedSinceResult;
    private String session = "";
    private String message = "";
    private String lastSaid = "";
    private int turns;
    private int calls;

    public Transcript(Consumer<AgentEvent> events, Consumer<Exchange> exchanges) {
        this.events = events;
        this.exchanges = exchanges;
    }

    /** Returns whether the line was an event. Events of unknown types are passed over. */
    public boolean read(String line) {
        JsonObject event = JsonObject.parse(line).orElse(JsonObject.of());
        session = event.text("session_id").isEmpty() ? session : event.text("session_id");
        switch (event.text("type")) {
            case "assistant" -> assistant(event);
            case "user" -> event.object("message").objects("content").forEach(block -> user(block, event));
            case "result" -> {
                result = Optional.of(new ResultLine(event));
                workedSinceResult = false;
            }
            default -> {}
        }
        return !event.text("type").isEmpty();
    }

    /** The last cost stands; several are never added up. */
    public Optional<Money> cost() {
        return result.flatMap(ResultLine::cost);
    }

    public int calls() {
        return calls;
    }

    int turns() {
        return turns;
    }

    String session() {
        return session;
    }

    /** Empty while the agent is still at work. */
    Optional<ResultLine> conclusion() {
        return result.filter(line -> !workedSinceResult);
    }

    String lastMessage() {
        return conclusion()
                .map(ResultLine::message)
                .filter(text -> !text.isBlank())
                .orElse(lastSaid);
    }

    List<String> missingPermissions() {
        return result.stream()
                .flatMap(line -> line.denials().stream())
                .filter(denial -> !deniedByHook.contains(denial.text("tool_use_id")))
                .map(denial -> denial.text("tool_name") + "(" + ClaudeTools.subject(denial.object("tool_input")) + ")")
                .distinct()
                .toList();
    }

    /** Each block of a turn has a line of its own, with the same message id. A subagent's turns are not counted. */
    private void assistant(JsonObject event) {
        workedSinceResult = true;
        boolean own = !event.has("parent_tool_use_id");
        String id = event.object("message").text("id");
        if (own && (id.isEmpty() || !id.equals(message))) {
            message = id;
            events.accept(new AgentEvent.Turn(++turns, Optional.empty()));
        }
        for (JsonObject block : event.object("message").objects("content")) {
            if (block.text("type").equals("tool_use")) {
                ToolCall call = ClaudeTools.call(block.text("name"), block.object("input"));
                pending.put(block.text("id"), new Pending(++calls, block.text("name"), call));
                if (pending.size() > MOST_PENDING) {
                    pending.remove(pending.keySet().iterator().next());
                }
                events.accept(new AgentEvent.Called(call));
            } else if (own && !block.text("text").isBlank()) {
                lastSaid = block.text("text");
                events.accept(new AgentEvent.Said(lastSaid));
            }
        }
    }

    private void user(JsonObject block, JsonObject event) {
        if (block.text("text").startsWith(SENT_BACK)) {
            String reason = block.text("text").substring(SENT_BACK.length()).strip();
            events.accept(new AgentEvent.Ruled(new Ruling(Ruling.Kind.DENY, Layer.HANDOFF, reason)));
        }
        String id = block.text("tool_use_id");
        Pending asked = block.text("type").equals("tool_result") ? pending.remove(id) : null;
        if (asked == null) {
            return;
        }
        String output = block.text("content")
                + block.objects("content").stream()
                        .map(part -> part.text("text"))
                        .collect(joining("\n"));
        Matcher denial = HOOK_DENIAL.matcher(output);
        boolean denied = block.flag("is_error") && denial.lookingAt();
        if (denied) {
            deniedByHook.add(id);
        }
        boolean made = !denied
                && event.objects("tool_result_meta").stream()
                        .noneMatch(meta -> meta.text("id").equals(id) && meta.has("non_execution_kind"));
        exchanges.accept(new Exchange(
                asked.number(),
                asked.tool(),
                asked.call(),
                ClaudeTools.result(asked.tool(), output, block.flag("is_error")),
                made,
                denied ? Optional.of(output.substring(denial.end())) : Optional.empty()));
    }
}
