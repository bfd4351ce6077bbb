package dev.mandat.judge.level;

import dev.mandat.files.TomlSection;
import dev.mandat.judge.exercise.Prose;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Brings work that was begun before a level asked for more up to date, so that what was right stays right.
 *
 * @param file the learner's file that tells the two apart
 * @param signs work is up to date if that file holds any of these
 * @param additions by file, what earlier work is given
 */
public record LevelUpgrade(String file, List<String> signs, Map<String, String> additions, String note) {

    static LevelUpgrade read(TomlSection table) {
        table.allowing("file", "signs", "add", "note");
        Map<String, String> additions = new TreeMap<>();
        table.table("add").ifPresent(add -> add.keys().forEach(name -> additions.put(name, add.requiredText(name))));
        return new LevelUpgrade(table.requiredText("file"), table.texts("signs"), additions, Prose.of(table, "note"));
    }

    public boolean isNeededBy(Map<String, String> files) {
        return signs.stream().noneMatch(files.getOrDefault(file, "").toLowerCase(Locale.ROOT)::contains);
    }

    public void applyTo(Map<String, String> files) {
        additions.forEach((name, text) -> files.merge(name, "\n" + text, String::concat));
    }
}
