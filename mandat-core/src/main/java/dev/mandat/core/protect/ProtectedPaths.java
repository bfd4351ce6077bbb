package dev.mandat.core.protect;

import dev.mandat.core.path.PathPattern;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.shell.Invocation;
import dev.mandat.core.shell.PathText;
import dev.mandat.core.shell.Shell;
import dev.mandat.core.shell.Surroundings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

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
    private static final String ROOT = "/root";

    private final List<PathPattern> patterns = new ArrayList<>();
    private final List<String> named;
    private final boolean everyFeature;

    private ProtectedPaths(List<String> named, boolean everyFeature) {
        this.named = named;
        this.everyFeature = everyFeature;
        for (String pattern : named) {
            patterns.add(PathPattern.of(pattern.toLowerCase(Locale.ROOT)));
        }
    }

    /** {@code isFile} tells which words of the {@code verify} command are files, by their path from the root. */
    public static ProtectedPaths of(Settings settings, Predicate<String> isFile) {
        List<String> named = new ArrayList<>(ALWAYS);
        named.addAll(settings.features());
        named.addAll(settings.protectedPaths());
        for (Invocation program : Shell.programs(settings.verify().orElse(""), ROOT, Surroundings.NONE)) {
            List<String> words = new ArrayList<>(program.args());
            words.add(program.command());
            words.addAll(program.inputs());
            for (String word : words) {
                String path = PathText.tidy(program.resolve(word.substring(word.indexOf('=') + 1)));
                String inside = PathText.under(ROOT, path).orElse("");
                if (!inside.isEmpty() && !inside.equals(settings.report().orElse("")) && isFile.test(inside)) {
                    named.add(inside);
                }
            }
        }
        return new ProtectedPaths(named, settings.features().isEmpty());
    }

    /** As they were written, from the root. */
    public List<String> patterns() {
        List<String> all = new ArrayList<>(everyFeature ? List.of("**/*.feature") : List.of());
        all.addAll(named);
        return all;
    }

    /** {@code path} is relative to the root. */
    public boolean covers(String path) {
        return names(path) || (everyFeature && path.toLowerCase(Locale.ROOT).endsWith(".feature"));
    }

    /** Whether the path is protected even if git ignores it, unlike a build's copy of a feature file. */
    boolean names(String path) {
        String folded = path.toLowerCase(Locale.ROOT);
        for (PathPattern pattern : patterns) {
            if (pattern.covers(folded)) {
                return true;
            }
        }
        return false;
    }

    /** Whether anything inside this folder could be protected, so that it is worth looking. */
    boolean mayLieIn(String folder) {
        String start = folder.toLowerCase(Locale.ROOT) + "/";
        for (PathPattern pattern : patterns) {
            String text = PathText.tidy(pattern.toString());
            int wild = text.replace('?', '*').indexOf('*');
            if (text.startsWith(start)
                    || (wild >= 0 && text.indexOf('/', wild) > 0 && start.startsWith(text.substring(0, wild)))) {
                return true;
            }
        }
        return everyFeature || folder.isEmpty();
    }
}
