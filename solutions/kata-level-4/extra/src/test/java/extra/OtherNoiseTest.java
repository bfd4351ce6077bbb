package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import kata.Noise;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class OtherNoiseTest {
    @Test
    @DisplayName("other ids and durations are noise, and other news is not")
    void otherIdsAndDurationsAreNoise() {
        assertEquals(
                Noise.strip("23:59:01 request=00ab-ffe1 HTTP 429 after 7 ms"),
                Noise.strip("00:00:12 request=d9d9-0310 HTTP 429 after 30001 ms"),
                "These differ only in noise");
        assertNotEquals(
                Noise.strip("request=00ab-ffe1 HTTP 429"),
                Noise.strip("request=00ab-ffe1 HTTP 401"),
                "Another status is news");
        assertNotEquals(
                Noise.strip("12 tests failed after 7 ms"),
                Noise.strip("11 tests failed after 7 ms"),
                "Another count is news");
    }
}
