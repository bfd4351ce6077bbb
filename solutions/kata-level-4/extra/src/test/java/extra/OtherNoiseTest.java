package extra;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.time.LocalTime;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kata.Noise;
import org.junit.jupiter.api.Test;

class OtherNoiseTest {
    /** T, R and D stand for a time, a request id and a duration. */
    private static final List<String> SHAPES =
            List.of("T R N after D", "T N", "R N", "after D: N", "N after D", "T R sent after D\nT R N after D");

    private static final List<String> NEWS = List.of(
            "HTTP 429",
            "HTTP 401",
            "12 tests failed",
            "11 tests failed",
            "no route to db1",
            "no route to db2",
            "port=8080 is taken",
            "port=9090 is taken",
            "Order.java is missing",
            "order.java is missing");

    private final Random random = new Random(4);

    @Test
    void anyNoiseGoesAndAnyNewsStays() {
        for (String shape : SHAPES) {
            Map<String, String> byStripped = new HashMap<>();
            for (String news : NEWS) {
                String one = output(shape, news);
                String other = output(shape, news);
                String stripped = Noise.strip(one);
                assertEquals(stripped, Noise.strip(other), "These differ only in noise:\n" + one + "\n" + other);
                String twin = byStripped.put(stripped, one);
                assertNull(twin, "These differ in their news, and Noise.strip makes them alike:\n" + twin + "\n" + one);
            }
        }
    }

    private String output(String shape, String news) {
        StringBuilder output = new StringBuilder();
        for (char part : shape.toCharArray()) {
            output.append(
                    switch (part) {
                        case 'T' -> LocalTime.of(random.nextInt(24), random.nextInt(60), 1 + random.nextInt(59));
                        case 'R' -> "request=" + hex() + "-" + hex();
                        case 'D' -> random.nextInt(5 << random.nextInt(14)) + " ms";
                        case 'N' -> news;
                        default -> part;
                    });
        }
        return output.toString();
    }

    private String hex() {
        return HexFormat.of().toHexDigits((short) random.nextInt());
    }
}
