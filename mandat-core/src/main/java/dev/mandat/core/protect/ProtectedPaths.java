package dev.mandat.core.protect;

import dev.mandat.core.path.PathPattern;
import dev.mandat.core.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The paths that change only with the sponsor's approval. Letter case is ignored: on macOS and Windows another
 * spelling reaches the same file.
 */
public final class ProtectedPaths {
    private static final List<String> ALWAYS = List.of(
            "mandates",
            "ledger",
            Settings.FILE,
            "CODEOWNERS",
            ".github/CODEOWNERS",
            "docs/CODEOWNERS",
            ".claude/settings*.json",
            ".github/workflows");

    private final List<PathPattern> patterns = new ArrayList<>();

    /** {@code verifyFiles} are the files that the {@code verify} command names. */
    public ProtectedPaths(Settings settings, List<String> verifyFiles) {
        List<String> all = new ArrayList<>(ALWAYS);
        all.addAll(settings.features().isEmpty() ? List.of("**/*.feature") : settings.features());
        all.addAll(settings.protectedPaths());
        all.addAll(verifyFiles);
        for (String pattern : all) {
            patterns.add(PathPattern.of(pattern.toLowerCase(Locale.ROOT)));
        }
    }

    /** {@code path} is relative to the root. */
    public boolean covers(String path) {
        String folded = path.toLowerCase(Locale.ROOT);
        for (PathPattern pattern : patterns) {
            if (pattern.covers(folded)) {
                return true;
            }
        }
        return false;
    }
}
