package steps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import kata.Noise;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class Step1NoiseTest {
    @Test
    @DisplayName("request ids are noise")
    void requestIdsAreNoise() {
        assertEquals(
                Noise.strip("09:14:07 request=7f3a-91c2 HTTP 503"),
                Noise.strip("09:15:30 request=c04e-2b7d HTTP 503"),
                "Step 1: these two outputs say the same. Make Noise.strip take out the request id");
    }

    @Test
    @DisplayName("durations are noise")
    void durationsAreNoise() {
        assertEquals(
                Noise.strip("HTTP 503 after 212 ms"),
                Noise.strip("HTTP 503 after 1840 ms"),
                "Step 1: these two outputs say the same. Make Noise.strip take out the duration");
    }

    @Test
    @DisplayName("news is no noise")
    void newsIsNoNoise() {
        assertKeptApart(
                "request=7f3a-91c2 HTTP 503 after 9 ms", "request=7f3a-91c2 HTTP 502 after 9 ms", "another status");
        assertKeptApart("5 tests failed", "4 tests failed", "one test fewer");
        assertKeptApart("after 9 ms: disk full", "after 9 ms: no route", "what follows a duration");
    }

    private static void assertKeptApart(String one, String other, String news) {
        assertNotEquals(
                Noise.strip(one),
                Noise.strip(other),
                "Step 1: " + news + " is news, but Noise.strip turns both \"" + one + "\" and \"" + other + "\" into \""
                        + Noise.strip(one) + "\"");
    }
}
