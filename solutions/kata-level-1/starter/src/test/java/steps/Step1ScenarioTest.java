package steps;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step1ScenarioTest {
    @Test
    @DisplayName("the spec has a scenario for the empty basket")
    void theSpecHasAScenarioForTheEmptyBasket() throws IOException {
        assertTrue(
                Spec.hasScenario("@LIV-005"),
                "Step 1: in shipping.feature, add a scenario tagged @LIV-005, in which an empty basket ships for free."
                        + " Then run again, and see it fail");
    }
}
