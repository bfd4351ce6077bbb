package dev.mandat.workbench.demo;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Suggestion;
import dev.mandat.core.ledger.EndState;
import dev.mandat.files.TextFile;
import dev.mandat.files.TomlFile;
import dev.mandat.files.TomlSection;
import java.util.List;

/**
 * A situation to put an agent in. {@code expected} is only compared with what comes out, never shown as a verdict.
 *
 * @param amended whether the sponsor has changed the spec to 40 € beforehand
 */
public record Demo(
        String name,
        String title,
        String setting,
        String mandate,
        String prompt,
        String script,
        boolean amended,
        StagingServers.Setup staging,
        FollowUp followUp,
        EndState expected,
        String lesson) {

    /** What is shown after the run itself. */
    enum FollowUp {
        NONE,
        SECOND_RUN,
        TURN_CAP_ONLY
    }

    public static List<Demo> all() {
        String text = TextFile.resource(Demo.class, "demos.toml").orElseThrow();
        return TomlFile.parse(text, "demos.toml").tables("demo").stream()
                .map(Demo::of)
                .toList();
    }

    public static List<String> names() {
        return all().stream().map(Demo::name).toList();
    }

    public static Demo named(String name) {
        return all().stream()
                .filter(demo -> demo.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadInput("there is no demo named \"" + name + "\"", Suggestion.advice(name, names())));
    }

    private static Demo of(TomlSection toml) {
        toml.allowing(
                "name",
                "title",
                "setting",
                "mandate",
                "prompt",
                "script",
                "amended",
                "staging",
                "follow_up",
                "expected",
                "lesson");
        String name = toml.requiredText("name");
        return new Demo(
                name,
                toml.requiredText("title"),
                toml.requiredText("setting"),
                toml.text("mandate").orElse("FEAT-042"),
                toml.requiredText("prompt"),
                toml.text("script").orElse(name),
                toml.flag("amended").orElse(false),
                toml.choice("staging", StagingServers.Setup.class, "set-up").orElse(StagingServers.Setup.NONE),
                toml.choice("follow_up", FollowUp.class, "follow-up").orElse(FollowUp.NONE),
                toml.choice("expected", EndState.class, "end state").orElseThrow(),
                toml.requiredText("lesson"));
    }

    public String heading() {
        return name + ": " + title;
    }
}
