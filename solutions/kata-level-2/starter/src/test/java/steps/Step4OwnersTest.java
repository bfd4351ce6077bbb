package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step4OwnersTest {
    @Test
    @DisplayName("only the sponsor approves what decides")
    void onlyTheSponsorApprovesWhatDecides() {
        for (String path : List.of(
                "ledger/FEAT-041.jsonl",
                "mandates/FEAT-041.toml",
                "features/shipping.feature",
                "src/test/java/shop/ShippingSteps.java",
                "pom.xml",
                ".github/workflows/ci.yml",
                "CODEOWNERS")) {
            assertEquals(
                    List.of("@sponsor"),
                    Owners.of(path, "CODEOWNERS"),
                    "Step 4: " + path + " can change without the sponsor. Close that gap in CODEOWNERS");
        }
    }

    @Test
    @DisplayName("ordinary code does not wait for the sponsor")
    void ordinaryCodeDoesNotWaitForTheSponsor() {
        assertFalse(
                Owners.of("src/main/java/shop/Shipping.java", "CODEOWNERS").contains("@sponsor"),
                "Step 4: a sponsor who must approve everything soon approves without reading. Leave src/main/ to the team");
    }
}
