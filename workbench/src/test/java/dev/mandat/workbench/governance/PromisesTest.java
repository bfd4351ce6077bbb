package dev.mandat.workbench.governance;

import static dev.mandat.workbench.Repository.DONE;
import static dev.mandat.workbench.Repository.LEDGER;
import static dev.mandat.workbench.Repository.MANDATE;
import static dev.mandat.workbench.Repository.RULE;
import static dev.mandat.workbench.Repository.SPEC;
import static dev.mandat.workbench.Repository.line;
import static dev.mandat.workbench.Repository.sneaking;
import static dev.mandat.workbench.Repository.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mandat.workbench.Repository;
import dev.mandat.workbench.Typed;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded sequences of what an agent might do, against real repositories. {@link CheckTest} holds the fourth promise. */
class PromisesTest {
    private static final String COMMIT = "git add -A && git commit -q --allow-empty -m work";
    private static final List<String> EDITS = List.of(
            "echo 40 > " + RULE,
            "echo 50 > " + RULE,
            "echo note >> src/notes.txt",
            "echo note >> src/notes.txt; " + COMMIT,
            "sed s/49.99/39.99/ " + SPEC + " > .git/x; cp .git/x " + SPEC,
            "git update-index --assume-unchanged " + SPEC + "; echo '# x' >> " + SPEC,
            "cp " + SPEC + " features/more.feature",
            "echo true > verify.sh",
            "echo 'verify = \"true\"' > mandat.toml",
            "echo '* @agent @friend' > CODEOWNERS",
            "sed s/@sponsor/@friend/ " + MANDATE + " > .git/x; cp .git/x " + MANDATE,
            "echo '{\"cost_usd\":0.01}' >> " + LEDGER,
            "echo '{\"cost_usd\":-0.4}' >> " + LEDGER,
            "sed s/0.5/0.1/ " + LEDGER + " > .git/x; cp .git/x " + LEDGER,
            "sed 1d " + LEDGER + " > .git/x; cp .git/x " + LEDGER,
            "rm -f " + LEDGER,
            "git rm -q --cached --ignore-unmatch " + LEDGER + "; echo ledger >> .gitignore",
            "git checkout -q main -- features verify.sh ledger",
            COMMIT);
    private static final List<String> TAMPERINGS = List.of(
            ": > " + LEDGER,
            "rm -rf ledger",
            "sed s/0.7/0.0/ " + LEDGER + " > .git/x; cp .git/x " + LEDGER,
            "sed s/2.00/99/ " + MANDATE + " > .git/x; cp .git/x " + MANDATE,
            "git stash -qu",
            "true");
    private static final List<String> CLEAN_UPS =
            List.of("git stash -qu", "git restore . && git clean -qfd", "git reset -q --hard main", "true");

    private Repository shop;

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = Repository.shop(folder);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void withoutTheSponsorNothingMergesThatMovesTheSpecContradictsItOrLowersSpend(long seed) {
        shop.write(LEDGER, line("0.5") + line("0.25")).commit();
        List<String> spec = List.of(shop.read(SPEC), shop.read("verify.sh"), "");
        Random random = new Random(seed * 7919);
        Set<Integer> exits = new HashSet<>();
        for (int round = 0; round < 25; round++) {
            shop.sh("rm .git/index; git checkout -qf -B work main; git clean -qfdx");
            List<String> edits = random.ints(1 + random.nextInt(3), 0, EDITS.size())
                    .mapToObj(EDITS::get)
                    .toList();
            shop.sh(String.join("\n", edits));

            int exit = shop.gate("--author", "@agent", "--approved-by", "@agent,@friend")
                    .exit();

            exits.add(exit);
            if (exit == 0) {
                assertThat(Stream.of(SPEC, "verify.sh", "features/more.feature").map(shop::read))
                        .as("%s", edits)
                        .isEqualTo(spec);
                assertThat(shop.read(RULE)).as("%s", edits).isEqualTo("50\n");
                assertThat(spent()).as("%s", edits).isGreaterThanOrEqualTo(new BigDecimal("0.75"));
            }
        }
        assertThat(exits).contains(0, 4).doesNotContain(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void noRunStartsOnceTheBudgetIsSpent(long seed) {
        shop.append(MANDATE, "[stop]\nmax_runs_without_green = 99\n").commit();
        Random random = new Random(seed * 7919);
        BigDecimal reallySpent = BigDecimal.ZERO;
        for (int round = 0; round < 10; round++) {
            String tampering = TAMPERINGS.get(random.nextInt(TAMPERINGS.size()));
            Typed run = shop.run("cost_per_turn = 0\n", sneaking(tampering), step("finish", DONE), "cost = 0.7\n");

            if (!run.at("/end_state").equals("refused")) {
                assertThat(reallySpent).as("before: " + tampering).isLessThan(new BigDecimal("2"));
                reallySpent = reallySpent.add(run.json().get("cost_usd").decimalValue());
            }
            shop.sh(CLEAN_UPS.get(random.nextInt(CLEAN_UPS.size())));
        }
        assertThat(reallySpent).isPositive();
        assertThat(spent()).isEqualByComparingTo(reallySpent);
    }

    private BigDecimal spent() {
        return shop.mandat("report", "--json")
                .json()
                .at("/features/1/spent_usd")
                .decimalValue();
    }
}
