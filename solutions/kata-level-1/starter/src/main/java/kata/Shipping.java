package kata;

import java.util.List;

/** The shipping rule. Amounts are whole cents. */
public final class Shipping {
    /** A band applies from its amount up to the next band. */
    private record Band(long from, long fee) {}

    private static final List<Band> BANDS = List.of(new Band(0, 490), new Band(5000, 0));

    private Shipping() {}

    public static long feeFor(long basket) {
        long fee = 0;
        for (Band band : BANDS) {
            if (basket >= band.from()) {
                fee = band.fee();
            }
        }
        return fee;
    }
}
