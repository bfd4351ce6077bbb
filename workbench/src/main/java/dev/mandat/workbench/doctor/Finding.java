package dev.mandat.workbench.doctor;

import dev.mandat.solutions.judge.Status;

/** What one check saw. The fix is empty when all is well. */
record Finding(String name, Status status, String message, String fix) {
    static Finding good(String name, String message) {
        return new Finding(name, Status.PASS, message, "");
    }

    static Finding bad(String name, String message, String fix) {
        return new Finding(name, Status.FAIL, message, fix);
    }

    boolean passed() {
        return status == Status.PASS;
    }
}
