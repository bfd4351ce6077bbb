package dev.mandat.judge.grade;

import static java.util.stream.Collectors.groupingBy;

import dev.mandat.core.input.BadInput;
import dev.mandat.files.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The folder into which work was handed.
 *
 * @param strays the names of the files there that cannot be anybody's work
 */
public record SubmissionFolder(List<Submission> submissions, List<String> strays) {
    /** Only zips are read, but whoever sent another kind has handed something in, and belongs in the reports. */
    private static final String ARCHIVE = "\\.(zip|7z|rar|tar|tgz|tar\\.\\w+)$";

    /** What Moodle puts after a learner's name. */
    private static final String MOODLE = "_\\d+_assignsubmission_.*";

    private static final String SHAPE = "Name a folder that holds one folder or zip per learner.";

    public static SubmissionFolder read(Path folder, String typed) {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(typed, Files.exists(folder) ? "is not a folder" : "no such folder", SHAPE);
        }
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.filter(entry -> !WorkLocator.isSystemLitter(name(entry)))
                    .sorted(Comparator.comparing(SubmissionFolder::name, Collator.getInstance(Locale.ROOT)))
                    .toList();
        } catch (IOException e) {
            throw FileErrors.reading(typed, e);
        }
        if (entries.stream().anyMatch(entry -> WorkLocator.isLevel(name(entry)))) {
            throw new BadInput(typed, "is one learner's work", SHAPE + " To judge your own, run `mandat kata check`.");
        }
        Map<String, Long> uses = entries.stream()
                .filter(SubmissionFolder::isSubmission)
                .collect(groupingBy(SubmissionFolder::bare, Collectors.counting()));
        List<Submission> submissions = entries.stream()
                .filter(SubmissionFolder::isSubmission)
                .map(entry -> new Submission(learner(entry, uses), entry))
                .toList();
        if (submissions.isEmpty()) {
            throw new BadInput(typed, "holds no folder and no zip", SHAPE);
        }
        return new SubmissionFolder(
                submissions,
                entries.stream()
                        .filter(entry -> !isSubmission(entry))
                        .map(SubmissionFolder::name)
                        .toList());
    }

    private static boolean isSubmission(Path entry) {
        return Files.isDirectory(entry)
                || Files.isSymbolicLink(entry)
                || (Files.isRegularFile(entry) && name(entry).matches("(?is).*" + ARCHIVE));
    }

    /** Two entries that would give one name keep their own, so that they can be told apart. */
    private static String learner(Path entry, Map<String, Long> uses) {
        return uses.getOrDefault(bare(entry), 0L) > 1 ? name(entry) : bare(entry);
    }

    private static String bare(Path entry) {
        return name(entry).replaceFirst("(?i)" + ARCHIVE, "").replaceFirst("(?<=.)" + MOODLE, "");
    }

    /** macOS stores an accent as a character of its own. */
    private static String name(Path entry) {
        return Normalizer.normalize(entry.getFileName().toString(), Normalizer.Form.NFC);
    }
}
