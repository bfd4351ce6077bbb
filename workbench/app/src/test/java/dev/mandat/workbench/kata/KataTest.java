package dev.mandat.workbench.kata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mandat.files.Folders;
import dev.mandat.judge.level.KataProject;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.workbench.Repository;
import dev.mandat.workbench.Typed;
import dev.mandat.workbench.cli.Cli;
import dev.mandat.workbench.cli.Commands;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KataTest {
    private static final String NOISE = "kata-level-4/src/main/java/kata/Noise.java";

    private Repository desk;

    @BeforeEach
    void open(@TempDir Path folder) {
        desk = new Repository(folder);
        desk.mandat("kata", "init", ".").ends(0);
    }

    @Test
    void checkShowsTheStepsAndWhereTheFirstFailureIs() throws IOException {
        desk.mandat("kata", "check", "4")
                .ends(2, "✗ 1. See through the noise", "Edit " + NOISE, "Step1NoiseTest.java:");

        solve(4);
        assertThat(desk.mandat("kata", "check", "4", "--json").ends(0).json().findValuesAsText("status"))
                .hasSize(5)
                .containsOnly("pass");
    }

    @Test
    void withNoNumberTheLevelIsTheFirstThatIsNotSolved() throws IOException {
        solve(1);

        assertThat(desk.mandat("kata", "hint", "--json").at("/level")).isEqualTo("2");
        assertThat(Typed.in(desk.root().resolve("kata-level-5/src"), "kata", "hint", "--json")
                        .at("/level"))
                .isEqualTo("5");
        desk.mandat("kata", "list").ends(0, "Scenarios 10 ✓ solved", "CI and review 12 not started");
    }

    @Test
    void hintsComeInStagesForTheStepThatTheLearnerIsOn() {
        assertThat(desk.mandat("kata", "hint", "4")
                        .ends(0, "step 1.", "Hint 1/3")
                        .out())
                .doesNotContain("Hint 2");
        desk.mandat("kata", "hint", "4").ends(0, "Hint 2/3");

        desk.write(NOISE, solution(NOISE));
        assertThat(desk.mandat("kata", "hint", "4")
                        .ends(0, "step 2.", "Hint 1/3")
                        .out())
                .doesNotContain("Hint 2");
    }

    @Test
    void theSolutionOfAnUnsolvedLevelIsShownOnlyOnRequest() {
        assertThat(desk.mandat("kata", "solution", "4")
                        .ends(2, "Show the solution?")
                        .out())
                .isEmpty();

        Typed.with(desk.root(), "y\n", Map.of(), "kata", "solution", "4")
                .ends(0, "+++ b/src/main/java/kata/Noise.java", "Only named kinds of noise go");
    }

    @Test
    void eachResetKeepsTheWorkInABackupOfItsOwn() {
        String starter = desk.read(NOISE);
        String first = desk.write(NOISE, "first try")
                .mandat("kata", "reset", "4", "--json")
                .ends(0)
                .at("/backup");
        String second = desk.write("kata-level-4/notes.md", "mine")
                .mandat("kata", "reset", "4", "--json")
                .at("/backup");

        assertThat(desk.read(NOISE)).isEqualTo(starter);
        assertThat(Path.of(first, "src/main/java/kata/Noise.java")).hasContent("first try");
        assertThat(Path.of(second, "notes.md")).hasContent("mine");
    }

    @Test
    void aWeakenedTestIsNamedAndGainsNothing() {
        desk.replace("kata-level-4/src/test/java/steps/Step1NoiseTest.java", "@Test", "");

        desk.mandat("kata", "check", "4").ends(2, "✗ 1.", "Step1NoiseTest.java was changed, but is not yours to edit");
    }

    @Test
    @Timeout(120)
    void watchGivesAVerdictForEachSaveHoweverItWasMade() throws Exception {
        PipedWriter screen = new PipedWriter();
        BufferedReader verdicts = new BufferedReader(new PipedReader(screen, 1 << 16));
        PipedOutputStream keys = new PipedOutputStream();
        CliSession session =
                Typed.session(desk.root(), new PipedInputStream(keys), Map.of(), screen, Writer.nullWriter());
        CompletableFuture<Exit> watch = CompletableFuture.supplyAsync(
                () -> new Cli(Commands.ofShell()).run(List.of("kata", "watch", "4", "--json"), session));
        try {
            assertThat(statuses(verdicts)).isEqualTo("fail fail fail fail fail");

            saveByRename("class {");
            assertThat(statuses(verdicts)).startsWith("error");

            saveByRename(solution(NOISE).replace("return output", "while (output != null) {} return output"));
            Thread.sleep(300);
            saveByRename(solution(NOISE));
            assertThat(statuses(verdicts)).as("the save made during a run").isEqualTo("fail pass fail fail fail");
        } finally {
            keys.write('q');
            keys.close();
        }
        assertThat(watch.get()).isEqualTo(Exit.OK);
    }

    private void saveByRename(String text) throws IOException {
        Files.move(
                desk.write(NOISE + ".tmp", text).root().resolve(NOISE + ".tmp"),
                desk.root().resolve(NOISE),
                StandardCopyOption.ATOMIC_MOVE);
    }

    private static String statuses(BufferedReader verdicts) throws IOException {
        return String.join(" ", Typed.parse(verdicts.readLine()).findValuesAsText("status"));
    }

    private static String solution(String file) {
        return new String(KataProject.files(Level::solved).get(file), UTF_8);
    }

    private void solve(int number) throws IOException {
        Level level = Levels.numbered(number);
        Folders.writeAll(desk.root().resolve(level.folder()), level.solution());
    }
}
