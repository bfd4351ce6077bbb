package sample;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

public record Price(long cents) {
    public enum Size {
        SMALL,
        LARGE
    }

    public static Price total(List<Price> prices) {
        return new Price(prices.stream().mapToLong(Price::cents).sum());
    }

    public String label(Size size, LocalDate day) {
        return switch (size) {
            case SMALL -> BigDecimal.valueOf(cents, 2) + " €";
            case LARGE -> String.format("%d cents on %s", cents, day);
        };
    }
}
