package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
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
        assertUnchanged("@LIV-001", "49.99", "4.90");
        assertUnchanged("@LIV-002", "50.00", "0.00");
        assertUnchanged("@LIV-003", "120.00", "0.00");
    }

    private static void assertUnchanged(String tag, String basket, String fee) throws IOException {
        assertTrue(
                Spec.hasScenario(tag, basket, fee),
                "Step 2: " + tag + " is the sponsor's. Put it back as it was: a basket of " + basket + " € ships for "
                        + fee + " €");
    }
}
