package dev.mandat.adapters.hook;

import dev.mandat.adapters.wire.JsonObject;
import dev.mandat.core.agent.Ruling;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.stop.LoopRule;
import java.util.Optional;

/** A ruling in the words that Claude Code understands. No objection is no output: "allow" would skip its prompts. */
public final class HookAnswer {
    private static final String SPECIFIC = "hookSpecificOutput";

    private HookAnswer() {}

    public static JsonObject write(String event, Ruling ruling) {
        if (event.equals(HookEvent.STOP)) {
            return JsonObject.of("decision", "block", "reason", ruling.reason());
        }
        if (!event.equals(HookEvent.BEFORE)) {
            return JsonObject.of(SPECIFIC, JsonObject.of("hookEventName", event, "additionalContext", ruling.reason()));
        }
        JsonObject denial = JsonObject.of(
                "hookEventName", event, "permissionDecision", "deny", "permissionDecisionReason", ruling.reason());
        return ruling.kind() == Ruling.Kind.HALT
                ? JsonObject.of("continue", false, "stopReason", ruling.reason(), SPECIFIC, denial)
                : JsonObject.of(SPECIFIC, denial);
    }

    /** What any hook's output means. With nobody there to ask, "ask" is a denial. */
    static Optional<Ruling> read(String event, JsonObject answer) {
        JsonObject specific = answer.object(SPECIFIC);
        if (answer.has("continue") && !answer.flag("continue") && !event.equals(HookEvent.AFTER_FAILURE)) {
            return Optional.of(new Ruling(Ruling.Kind.HALT, Layer.HOOK, answer.text("stopReason")));
        }
        if (specific.text("permissionDecision").matches("deny|ask")) {
            return Optional.of(blocking(event, specific.text("permissionDecisionReason")));
        }
        if (answer.text("decision").equals("block")) {
            return Optional.of(blocking(event, answer.text("reason")));
        }
        return specific.has("additionalContext") && event.startsWith(HookEvent.AFTER)
                ? Optional.of(blocking(event, specific.text("additionalContext")))
                : Optional.empty();
    }

    /** After a call it is too late to block, and the agent is only told. */
    static Ruling blocking(String event, String reason) {
        Ruling.Kind told = reason.contains(LoopRule.DIAGNOSE) ? Ruling.Kind.PAUSE : Ruling.Kind.ALERT;
        return new Ruling(event.startsWith(HookEvent.AFTER) ? told : Ruling.Kind.DENY, Layer.HOOK, reason);
    }
}
