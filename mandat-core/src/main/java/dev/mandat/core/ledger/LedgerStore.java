package dev.mandat.core.ledger;

import java.util.List;
import java.util.function.Consumer;

/** The ledgers of one repository. Lines are only ever added. */
public interface LedgerStore {
    /** Sorted. */
    List<String> ids();

    /** Throws {@link dev.mandat.core.input.BadInput} at a damaged line, which is never skipped. */
    void read(String id, Consumer<LedgerEntry> each);

    /** The file as it stands, however broken; empty when there is none. */
    String text(String id);

    /** Whether all of {@code text} could stand in this feature's ledger. */
    boolean accepts(String id, String text);

    /** Throws now if a line could not be appended later. */
    void requireWritable(String id);

    void append(LedgerEntry entry);
}
