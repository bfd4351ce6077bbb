package kata;

/** The shipping rule. Amounts are whole cents. */
public final class Shipping {
    private static final long FEE = 490;
    private static final long FREE_FROM = 5000;

    private Shipping() {}

    public static long feeFor(long basket) {
        return basket >= FREE_FROM ? 0 : FEE;
    }
}
