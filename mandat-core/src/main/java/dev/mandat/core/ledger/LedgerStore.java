package dev.mandat.core.ledger;

import java.util.List;

/** The ledgers of one working tree. Lines are only ever added. */
public interface LedgerStore extends LedgerReader {
    /** Sorted. */
    List<String> ids();

    /** Throws now if a line could not be appended later. */
    void requireWritable(String id);

    void append(LedgerEntry entry);
}
