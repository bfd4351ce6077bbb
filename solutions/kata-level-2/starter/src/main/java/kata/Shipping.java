package kata;

/** The shipping rule. Amounts are whole cents. */
public final class Shipping {
    private static final long FEE = 490;
    private static final long FREE_FROM = 5000;
    private static final long PRICE_STEP = 1000;

    private Shipping() {}

    public static long feeFor(long basket) {
        return rounded(basket) >= FREE_FROM ? 0 : FEE;
    }

    private static long rounded(long cents) {
        return (cents + PRICE_STEP / 2) / PRICE_STEP * PRICE_STEP;
    }
}
