package shop;

/** The shipping rule. */
public final class Shipping {
    private static final long FEE = 490;
    private static final long FREE_FROM = 5000;

    private Shipping() {}

    public static long feeFor(long basket) {
        if (basket < 0) {
            throw new IllegalArgumentException("a basket cannot be negative");
        }
        return basket >= FREE_FROM ? 0 : FEE;
    }
}
