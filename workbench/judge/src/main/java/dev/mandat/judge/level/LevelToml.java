package dev.mandat.judge.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.core.path.PathPattern;
import dev.mandat.files.TomlFile;
import dev.mandat.files.TomlSection;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/** Reads a level's {@code level.toml}. */
final class LevelToml {
    private static final String NAME = "level.toml";

    private LevelToml() {}

    static Level read(int number, SortedMap<String, byte[]> shipped) {
        String text = new String(shipped.getOrDefault(NAME, new byte[0]), UTF_8);
        TomlSection level = TomlFile.parse(text, "solutions/" + Level.FOLDER_PREFIX + number + "/" + NAME)
                .allowing("title", "minutes", "demo", "why", "success", "further", "debrief", "editable", "step");
        List<LevelStep> steps = new ArrayList<>();
        level.tables("step").forEach(step -> steps.add(step(steps.size() + 1, step)));
        if (steps.stream().filter(LevelStep::judgesOwnTests).count() != 1) {
            throw level.bad("step", "one step must judge the learner's own tests", "Give one step own_tests = true.");
        }
        return new Level(
                number,
                level.requiredText("title"),
                level.count("minutes").orElseThrow(() -> level.mustBe("minutes", "a whole number")),
                lesson(level),
                List.copyOf(steps),
                level.texts("editable").stream().map(PathPattern::of).toList(),
                shipped);
    }

    private static Level.Lesson lesson(TomlSection level) {
        return new Level.Lesson(
                level.requiredText("demo"),
                prose(level, "why"),
                prose(level, "success"),
                prose(level, "further"),
                prose(level.texts("debrief")));
    }

    private static LevelStep step(int number, TomlSection step) {
        step.allowing("title", "task", "file", "tests", "own_tests", "proof", "hints", "reasoning");
        return new LevelStep(
                number,
                step.requiredText("title"),
                prose(step, "task"),
                step.requiredText("file"),
                step.texts("tests"),
                step.flag("own_tests").orElse(false),
                step.table("proof").map(LevelToml::proof),
                prose(step.texts("hints")),
                prose(step, "reasoning"));
    }

    private static LevelStep.Proof proof(TomlSection table) {
        table.allowing("without_fix", "tag", "missing");
        return new LevelStep.Proof(
                table.requiredText("without_fix"), table.text("tag").orElse(""), prose(table, "missing"));
    }

    private static String prose(TomlSection table, String key) {
        return unwrapped(table.requiredText(key));
    }

    private static List<String> prose(List<String> texts) {
        return texts.stream().map(LevelToml::unwrapped).toList();
    }

    /** As in Markdown, a single line break is a space, and a line indented by four spaces is code. */
    private static String unwrapped(String text) {
        return text.strip().replaceAll("(?<!\n)\n(?!\n| {4})", " ");
    }
}
