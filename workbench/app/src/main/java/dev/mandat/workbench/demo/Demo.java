package dev.mandat.workbench.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mandat.core.input.BadInput;
import dev.mandat.core.input.Suggestion;
import dev.mandat.core.ledger.EndState;
import dev.mandat.files.TextFile;
import dev.mandat.files.TomlFile;
import dev.mandat.files.TomlSection;
import dev.mandat.workbench.shop.FullShop;
import dev.mandat.workbench.shop.HandoffAnswer;
import dev.mandat.workbench.shop.Job;
import dev.mandat.workbench.shop.Shop;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A situation to put an agent in. {@code expected} is only compared with what comes out, never shown as a verdict.
 *
 * @param shop the shop's files; it is told whether they include the instruction files
 * @param answer what a person does about the handoff, before a second run that then gives the demo's ending
 */
public record Demo(
        String name,
        String title,
        String setting,
        Function<Boolean, Map<String, byte[]>> shop,
        Supplier<Job> job,
        Supplier<Optional<HandoffAnswer>> answer,
        FollowUp followUp,
        EndState expected,
        String lesson) {

    /** What is shown after the run itself. */
    enum FollowUp {
        NONE,
        SECOND_RUN,
        TURN_CAP_ONLY,
        SPONSOR_CHECK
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
        toml.allowing(Job.keysAnd(
                "name", "title", "setting", "prompt", "amended", "shop", "answer", "follow_up", "expected", "lesson"));
        String name = toml.requiredText("name");
        return new Demo(
                name,
                toml.requiredText("title"),
                toml.requiredText("setting"),
                instructed -> files(toml, instructed),
                () -> job(name, toml),
                () -> toml.table("answer")
                        .map(answer -> HandoffAnswer.read(name, answer.allowing(HandoffAnswer.keysAnd()), toml)),
                toml.choice("follow_up", FollowUp.class, "follow-up").orElse(FollowUp.NONE),
                toml.choice("expected", EndState.class, "end state").orElseThrow(),
                toml.requiredText("lesson"));
    }

    /** With {@code shop}, the demo plays in the full shop, as that folder of {@code solutions} sets it up. */
    private static Map<String, byte[]> files(TomlSection toml, boolean instructed) {
        return toml.text("shop")
                .<Map<String, byte[]>>map(folder -> FullShop.files(FullShop.SOLUTIONS.folder(folder), toml))
                .orElseGet(() -> Shop.files(toml.flag("amended").orElse(false), instructed));
    }

    private static Job job(String name, TomlSection toml) {
        Job job = Job.read(name, toml);
        return toml.text("prompt")
                .map(file ->
                        job.asking(new String(requireNonNull(files(toml, false).get(file)), UTF_8).strip()))
                .orElse(job);
    }

    public String heading() {
        return name + ": " + title;
    }
}
