package sample;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.math.BigDecimal;

public class Steps {
    private Price price = new Price(0);

    @Given("a price of {bigdecimal} €")
    public void aPrice(BigDecimal euros) {
        price = new Price(euros.movePointRight(2).longValueExact());
    }

    @Then("it is {int} cents")
    public void itIs(int cents) {
        assertEquals(cents, price.cents());
    }
}
