package dev.mandat.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiffsTest {
    @Test
    void aChangeFarDownALongFileIsShown() {
        String same = "line\n".repeat(6000);
        assertThat(Diffs.unified("f", same + "old\n", same + "new\n"))
                .contains("-old\n+new")
                .doesNotContain("not compared");
    }

    @Test
    void aComparisonThatIsCutShortSaysSo() {
        assertThat(Diffs.unified("f", "old\n" + "line\n".repeat(6000), "new\n" + "line\n".repeat(6000)))
                .endsWith("(f is not compared past line 5000)\n");
    }
}
