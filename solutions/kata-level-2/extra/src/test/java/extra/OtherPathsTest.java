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
                "features/refunds/late.feature",
                "features/rates.csv",
                "ledger/2029/OPS-1.jsonl",
                "src/test/resources/cucumber.properties",
                ".github/workflows/release.yml",
                ".github/CODEOWNERS",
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
        for (String path : List.of("src/main/java/shop/Returns.java", "src/main/resources/service.properties")) {
            assertFalse(
                    Owners.of(path, "CODEOWNERS").contains("@sponsor"),
                    path + " would wait for the sponsor. Leave src/main/ to the team");
        }
    }
}
