package kata;

/** A port: how many cents a mandate has spent. */
public interface Ledger {
    long spentOn(String mandateId);
}
