package dev.mandat.judge.verdict;

import java.util.Locale;

/** How a check, or a whole level, came out. */
public enum CheckStatus {
    PASS,
    FAIL,
    /** It could not be judged: the code did not compile, was refused, or did not finish. */
    ERROR;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
