package dev.mandat.adapters.rules;

import dev.mandat.core.gate.Revision;
import dev.mandat.core.gate.Rules;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.mandate.Filing;
import dev.mandat.core.protect.ProtectedPaths;
import dev.mandat.core.settings.Settings;
import dev.mandat.files.TomlFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rules of one revision. Its mandates are read only when a sponsor is needed. */
final class RevisionRules implements Rules {
    private final Revision revision;
    private final Settings settings;
    private final ProtectedPaths protectedPaths;
    private final CodeOwners owners;
    private @Nullable Map<String, String> sponsors;

    RevisionRules(Revision revision, Settings settings, ProtectedPaths protectedPaths, CodeOwners owners) {
        this.revision = revision;
        this.settings = settings;
        this.protectedPaths = protectedPaths;
        this.owners = owners;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public ProtectedPaths protectedPaths() {
        return protectedPaths;
    }

    @Override
    public List<String> owners(String path) {
        return owners.of(path);
    }

    @Override
    public List<String> ignoredLines() {
        return owners.ignoredLines();
    }

    @Override
    public Map<String, String> sponsors() {
        if (sponsors == null) {
            Map<String, String> found = new TreeMap<>();
            List<String> files = revision.files().stream()
                    .filter(file -> Filing.MANDATES.idOf(file).isPresent())
                    .toList();
            revision.read(files)
                    .forEach((file, text) -> sponsor(file, text)
                            .ifPresent(sponsor ->
                                    found.put(Filing.MANDATES.idOf(file).orElseThrow(), sponsor)));
            sponsors = found;
        }
        return sponsors;
    }

    /** Only this key is read, so that a sponsor can still approve the change that mends their mandate. */
    private static Optional<String> sponsor(String file, String text) {
        try {
            return TomlFile.parse(text, file).text("sponsor").map(String::strip).filter(name -> !name.isEmpty());
        } catch (BadInput malformed) {
            return Optional.empty();
        }
    }
}
