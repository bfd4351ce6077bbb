package sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestMethodOrder(MethodOrderer.DisplayName.class)
class PriceTest {
    @Test
    @DisplayName("fails on purpose")
    void fails() {
        assertEquals(new Price(1), Price.total(List.of()));
    }

    @ParameterizedTest
    @CsvSource("150, 1.50 €")
    void labels(long cents, String label) {
        assertEquals(label, new Price(cents).label(Price.Size.SMALL, LocalDate.EPOCH));
    }

    @ParameterizedTest
    @ValueSource(strings = "2030-01-01")
    void dates(LocalDate day) {
        assertTrue(new Price(1).label(Price.Size.LARGE, day).endsWith("01"));
    }
}
