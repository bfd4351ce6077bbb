package dev.mandat.workbench.repl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mandat.workbench.Typed;
import dev.mandat.workbench.cli.Commands;
import dev.mandat.workbench.demo.Demo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplTest {
    @TempDir
    private Path folder;

    @Test
    void itGreetsSuggestsAndSurvivesMistakes() {
        type("chek", "diff", "demo 'spec", "demo spec-drif", "./mandat --version")
                .ends(
                        0,
                        "`tour`",
                        "Did you mean `check`?",
                        "no demo has been played yet",
                        "Did you mean \"spec-drift\"?",
                        "mandat unpackaged");
    }

    @Test
    void theCurrentDemoCanBeLookedIntoAndPlayedAgainWithoutALayer() {
        type("demo spec-bypass", "ledger", "mandate", "without review", "quit", "demo no-mandate")
                .ends(0, "\"outcome\":\"review_required\"", "budget_usd = 2.00", "End state drift_merged");
    }

    @Test
    void theTourScoresPredictionsAndCanGoBackSkipAndQuit() {
        Typed tour = type("tour", "", "b", "", "", "1", "diff", "", "9", "1", "", "s", "q", "ledger");

        tour.ends(
                0,
                "As you predicted",
                "You predicted delivered; it ended red",
                "You predicted 1 of 2 endings",
                "\"outcome\":\"red\"");
        assertThat(tour.out()).containsOnlyOnce("4/7").contains("6/7").doesNotContain("7/7", "over budget");
    }

    @Test
    void theTwoToursTogetherShowEveryDemo() {
        Typed tours = type("tour" + "\ns".repeat(6), "tour more" + "\ns".repeat(9))
                .ends(0, "three times out of three", "10/10");

        assertThat(Demo.all()).allMatch(demo -> tours.out().contains(demo.title()));
        assertThat(Typed.in(folder, "tour", "--json").at("/stops/2/demo")).isEqualTo("compliant");
    }

    @Test
    void completionComesFromTheCommandsThemselves() {
        Completion completion = new Completion(Commands.interactive(), Set.of("quit"));

        assertThat(completion.after(List.of(), false)).contains("tour", "without", "quit");
        assertThat(completion.after(List.of("demo"), false)).contains("loop-503", "all");
        assertThat(completion.after(List.of("kata"), false)).contains("watch");
        assertThat(completion.after(List.of("gate"), true)).contains("--approved-by");
    }

    private Typed type(String... lines) {
        return Typed.with(folder, String.join("\n", lines), Map.of());
    }
}
