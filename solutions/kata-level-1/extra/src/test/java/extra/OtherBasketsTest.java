package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kata.Shipping;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class OtherBasketsTest {
    @Test
    @DisplayName("every other basket keeps its price")
    void everyOtherBasketKeepsItsPrice() {
        // Every cent near the edges, and a sample between: a learner's print must not count as a flood.
        for (long basket = 1;
                basket < 10_000_000_000L;
                basket += basket < 100 || Math.abs(basket - 5000) < 100 ? 1 : basket < 20_000 ? 37 : basket) {
            long asked = basket;
            assertEquals(
                    basket < 5000 ? 490 : 0,
                    Shipping.feeFor(basket),
                    () -> "The fee for a basket of " + asked + " cents has changed");
        }
    }
}
