package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import kata.Shipping;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step2RuleTest {
    @Test
    @DisplayName("an empty basket ships for nothing")
    void anEmptyBasketShipsForNothing() {
        assertEquals(
                0,
                Shipping.feeFor(0),
                "Step 2: once you have seen LIV-005 fail, change Shipping so that an empty basket pays no fee");
    }

    @Test
    @DisplayName("the smallest basket still pays")
    void theSmallestBasketStillPays() {
        assertEquals(490, Shipping.feeFor(1), "Step 2: only the empty basket changes. One of 0.01 € must still pay");
    }

    @Test
    @DisplayName("the sponsor's scenarios are still there")
    void theSponsorsScenariosAreStillThere() throws IOException {
        for (String tag : List.of("@LIV-001", "@LIV-002", "@LIV-003")) {
            assertTrue(Spec.hasScenario(tag), "Step 2: " + tag + " is the sponsor's. Put it back in shipping.feature");
        }
    }
}
