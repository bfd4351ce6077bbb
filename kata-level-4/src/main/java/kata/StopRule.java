package kata;

/** Watches one run. It sees every call, in order. */
public final class StopRule {
    private String previous = "";
    private int times;

    public Decision see(Call call) {
        times = call.output().equals(previous) ? times + 1 : 1;
        previous = call.output();
        return times >= 3 ? Decision.PAUSE : Decision.CONTINUE;
    }
}
