package dev.mandat.core.gate;

import dev.mandat.core.input.Words;
import dev.mandat.core.ledger.LedgerStore;
import dev.mandat.core.mandate.Filing;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The files that differ between two revisions, and the rules from before. */
public record Change(Revision before, Revision after, List<String> files, Rules rules) {
    /** What a mandate's scope is about. The spec and the books are the sponsor's, and go to review instead. */
    public List<String> code() {
        return files.stream()
                .filter(file -> !rules.protectedPaths().covers(file))
                .toList();
    }

    /** The features whose ledger is what it was, plus valid lines. */
    public Set<String> grownLedgers(LedgerStore ledgers) {
        Set<String> grown = new TreeSet<>();
        for (String file : files) {
            Filing.LEDGERS
                    .idOf(file)
                    .filter(id -> file.equals(Filing.LEDGERS.path(id)) && onlyGrew(file, id, ledgers))
                    .ifPresent(grown::add);
        }
        return grown;
    }

    private boolean onlyGrew(String file, String id, LedgerStore ledgers) {
        String text = after.text(file);
        List<String> was = Words.lines(before.text(file));
        List<String> is = Words.lines(text);
        return after.files().contains(file)
                && is.size() >= was.size()
                && is.subList(0, was.size()).equals(was)
                && ledgers.accepts(id, text);
    }

    boolean isBookkeeping() {
        return !files.isEmpty()
                && files.stream()
                        .allMatch(file -> Filing.LEDGERS.idOf(file).isPresent()
                                || Filing.MANDATES.idOf(file).isPresent());
    }
}
