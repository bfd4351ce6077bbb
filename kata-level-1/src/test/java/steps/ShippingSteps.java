package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.math.BigDecimal;
import kata.Shipping;

/** What each sentence of a scenario does. Any kind of space may stand before the euro sign. */
public class ShippingSteps {
    private long basket;
    private long fee = -1;

    @Given("^a basket of (\\S+)\\h€$")
    public void aBasketOf(String euros) {
        basket = cents(euros);
    }

    @When("the customer checks out")
    public void theCustomerChecksOut() {
        fee = Shipping.feeFor(basket);
    }

    @Then("^shipping costs (\\S+)\\h€$")
    public void shippingCosts(String euros) {
        assertTrue(fee >= 0, "There is no fee yet. Put \"When the customer checks out\" before this line");
        assertEquals(
                euros(cents(euros)), euros(fee), "The scenario and the code disagree on a basket of " + euros(basket));
    }

    private static long cents(String euros) {
        assertTrue(euros.matches("\\d+(\\.\\d\\d?)?"), "Write the amount " + euros + " with a point, as in 4.90");
        return new BigDecimal(euros).movePointRight(2).longValueExact();
    }

    private static String euros(long cents) {
        return BigDecimal.valueOf(cents, 2) + " €";
    }
}
