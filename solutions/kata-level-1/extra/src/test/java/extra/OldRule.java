package extra;

/** The fee as it was before the fix. */
public final class OldRule {
    private OldRule() {}

    public static Object alter(Object fee, Object[] arguments) {
        return arguments.length > 0 && arguments[0] instanceof Long basket ? (basket < 5000 ? 490L : 0L) : fee;
    }
}
