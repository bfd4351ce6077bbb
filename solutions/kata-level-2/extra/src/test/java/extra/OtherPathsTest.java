package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import steps.Owners;

class OtherPathsTest {
    @Test
    @DisplayName("tomorrow's files are the sponsor's too")
    void tomorrowsFilesAreTheSponsorsToo() {
        for (String path : List.of(
                "ledger/OPS-977.jsonl",
                "mandates/OPS-977.toml",
                "features/returns.feature",
                "src/test/java/shop/ReturnSteps.java")) {
            assertEquals(
                    List.of("@sponsor"),
                    Owners.of(path, "CODEOWNERS"),
                    "A new file, " + path + ", could change without the sponsor. Own the folder, not the file");
        }
    }

    @Test
    @DisplayName("tomorrow's code does not wait for the sponsor")
    void tomorrowsCodeDoesNotWaitForTheSponsor() {
        assertFalse(
                Owners.of("src/main/java/shop/Returns.java", "CODEOWNERS").contains("@sponsor"),
                "New code in src/main/ would wait for the sponsor");
    }
}
