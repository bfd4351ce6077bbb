package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.math.BigDecimal;

public final class ShippingSteps {
    private long basket;
    private long fee;

    @Given("a basket of {word} €")
    public void aBasketOf(String euros) {
        basket = cents(euros);
    }

    @When("the customer checks out")
    public void theCustomerChecksOut() {
        fee = Shipping.feeFor(basket);
    }

    @Then("shipping costs {word} €")
    public void shippingCosts(String euros) {
        assertEquals(euros(cents(euros)), euros(fee), "shipping for a basket of " + euros(basket));
    }

    private static long cents(String euros) {
        return new BigDecimal(euros).movePointRight(2).longValueExact();
    }

    private static String euros(long cents) {
        return BigDecimal.valueOf(cents, 2) + " €";
    }
}
