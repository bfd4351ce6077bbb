package dev.mandat.adapters.rules;

import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.core.gate.Revision;
import dev.mandat.core.gate.Rules;
import dev.mandat.core.protect.ProtectedPaths;
import dev.mandat.core.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads the rules out of a revision. */
public final class RuleFiles implements Rules.Source {
    private final Path root;

    public RuleFiles(Path root) {
        this.root = root;
    }

    @Override
    public Rules at(Revision revision) {
        String ownersFile = CodeOwners.PLACES.stream()
                .filter(revision.files()::contains)
                .findFirst()
                .orElse("CODEOWNERS");
        Map<String, String> texts = revision.read(List.of(Settings.FILE, ownersFile));
        Settings settings =
                SettingsFile.parse(texts.getOrDefault(Settings.FILE, ""), Settings.FILE + " in " + revision.id());
        return new RevisionRules(
                revision,
                settings,
                ProtectedPaths.of(settings, revision.files()::contains),
                new CodeOwners(ownersFile, texts.getOrDefault(ownersFile, "")));
    }

    @Override
    public void requireWellFormed() {
        SettingsFile.read(root);
    }
}
