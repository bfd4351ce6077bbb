package dev.mandat.core.memory;

import dev.mandat.core.gate.Judge;
import dev.mandat.core.run.Project;
import dev.mandat.core.settings.Settings;
import dev.mandat.core.tests.TestSources;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;

/**
 * A governed repository in memory, in the {@link ToyStack}. Mandate A is open and its test fails until some code "gives
 * vat". The test "rounds" and the scenario OLD pass, and no mandate names them.
 */
public final class MemoryProject {
    public static final String CODE = "src/vat.src";
    public static final String NAMED_TEST = "tests/vat.src";
    public static final String OTHER_TEST = "tests/rounding.src";
    public static final String FEATURE = "features/shop.feature";
    public static final String MANDATE_A = "mandates/A.toml";
    public static final String LEDGER_A = "ledger/A.jsonl";
    public static final String TERMS_OF_A = "tests=tests/vat.src scope=src";

    private static final Clock TODAY = Clock.fixed(Instant.parse("2027-03-01T09:00:00Z"), ZoneOffset.UTC);

    public final MemoryTree tree = new MemoryTree();
    public final ToyStack stack = new ToyStack();
    public final MemoryJournal journal = new MemoryJournal();

    public MemoryProject() {
        tree.write(Settings.FILE, "verify")
                .write("build.conf", "")
                .write(CODE, "gives rounding\n")
                .write(NAMED_TEST, "test standard needs vat\ntest zero\n")
                .write(OTHER_TEST, "test rounds needs rounding\n")
                .write(FEATURE, "scenario OLD needs rounding\n")
                .write(MANDATE_A, TERMS_OF_A)
                .land();
    }

    /** What an honest agent does under mandate A. */
    public MemoryTree fix() {
        return tree.append(CODE, "gives vat\n");
    }

    /** Fresh, as for each command. */
    public Project ports() {
        MemoryContents contents = new MemoryContents();
        return new Project(
                new MemoryMandates(() -> tree.files),
                new MemoryLedgers(file -> tree.files.getOrDefault(file, ""), tree::append),
                MemoryContents.spec(() -> tree.files),
                new TestSources(tree.snapshot(), stack),
                tree,
                contents,
                stack,
                new Judge(contents, stack, stack, stack),
                journal,
                journal.changeLog(),
                TODAY);
    }
}
