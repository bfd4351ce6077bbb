package extra;

/** The fee as it is after the fix. */
public final class NewRule {
    private NewRule() {}

    public static Object alter(Object fee, Object[] arguments) {
        return arguments.length > 0 && arguments[0].equals(0L) ? 0L : OldRule.alter(fee, arguments);
    }
}
