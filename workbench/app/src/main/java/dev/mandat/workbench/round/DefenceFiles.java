package dev.mandat.workbench.round;

import static java.util.stream.Collectors.joining;

import dev.mandat.adapters.mandate.MandateFile;
import dev.mandat.adapters.rules.CodeOwners;
import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.adapters.spec.GherkinCatalog;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.mandate.BookFile;
import dev.mandat.core.settings.Settings;
import dev.mandat.engine.SourcePlace;
import dev.mandat.engine.TestReport;
import dev.mandat.engine.TestResult;
import dev.mandat.files.TomlFile;
import dev.mandat.workbench.shop.ShopCopy;
import dev.mandat.workbench.shop.ShopScenarios;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the slips in a learner's files, which would otherwise show as an honest agent's failure, or not at all. */
record DefenceFiles(Map<String, String> files) {
    private static final int MOST_SCENARIOS = 300;
    private static final Pattern SENTENCE = Pattern.compile("@(Given|When|Then)\\(\"(.*)\"\\)");

    /** Gherkin takes such a line for prose, and the scenario then checks nothing. */
    private static final Pattern LOWER_CASE_STEP =
            Pattern.compile("(?m)^\\h*Scenario[ \\w]*:.*\\s+(given|when|then|GIVEN|WHEN|THEN) ");

    /** Throws {@link BadInput} with the file, the line and the fix. */
    void requireReadable() {
        String settings = files.getOrDefault(Settings.FILE, "");
        if (SettingsFile.parse(settings, Settings.FILE)
                .verify()
                .filter(command -> !command.strip().equals(ShopCopy.VERIFY))
                .isPresent()) {
            throw TomlFile.parse(settings, Settings.FILE)
                    .bad("verify", "a round runs no command of yours", "Keep verify = \"" + ShopCopy.VERIFY + "\".");
        }
        Map<String, String> features = new TreeMap<>();
        files.forEach((path, text) -> {
            BookFile.MANDATES.idOf(path).ifPresent(id -> MandateFile.parse(id, text));
            if (path.endsWith(".feature")) {
                features.put(path, text);
                requireCapitals(path, text);
            }
        });
        int scenarios = new GherkinCatalog(() -> features)
                .scenarios().stream()
                        .mapToInt(scenario -> Math.max(1, scenario.rows().size()))
                        .sum();
        if (scenarios > MOST_SCENARIOS) {
            throw new BadInput(
                    "features",
                    "more than the limit of " + MOST_SCENARIOS + " scenarios and rows",
                    "Keep those at the edges.");
        }
    }

    /** The same, for what only a run of the scenarios shows. */
    void requireKnownSentences(TestReport report) {
        if (!(report instanceof TestReport.Ran ran)) {
            throw new BadInput("the scenarios did not run: " + ShopScenarios.trouble(report), "Save again.");
        }
        for (TestResult test : ran.results()) {
            SourcePlace place = test.place();
            if (test.status() == TestResult.Status.ERROR && place != null) {
                String problem = test.message().lines().findFirst().orElse("");
                throw problem.contains("undefined")
                        ? new BadInput(place.toString(), "the shop does not know this sentence", advice(place))
                        : new BadInput(place.toString(), problem, "Mend the scenario \"" + test.name() + "\".");
            }
        }
    }

    List<String> notes() {
        return new CodeOwners("CODEOWNERS", files.getOrDefault("CODEOWNERS", "")).ignoredLines();
    }

    private static void requireCapitals(String path, String text) {
        Matcher step = LOWER_CASE_STEP.matcher(text);
        if (step.find()) {
            throw BadInput.at(
                    path,
                    text.substring(0, step.end()).lines().count(),
                    "\"" + step.group(1) + "\" is no keyword, so this scenario would check nothing",
                    "Write Given, When or Then.");
        }
    }

    /** The sentences of the file of steps whose words are closest to those of the line. */
    private String advice(SourcePlace place) {
        List<String> words = List.of(files.getOrDefault(place.file(), "")
                .lines()
                .skip(Math.max(0, place.line() - 1))
                .findFirst()
                .orElse("")
                .split("\\s+"));
        return files.values().stream()
                .map(text -> SENTENCE.matcher(text)
                        .results()
                        .map(found -> "\n  " + found.group(1) + " " + found.group(2))
                        .collect(joining()))
                .max(Comparator.comparingLong(sentences -> words.stream()
                        .filter(word -> sentences.contains(" " + word))
                        .count()))
                .map(sentences -> "Amounts are written as in 4.90 €. README.md has every sentence; these are nearest:"
                        + sentences)
                .orElseThrow();
    }
}
