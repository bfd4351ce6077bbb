package dev.mandat.fake;

/** What a step does. */
sealed interface StepAction {
    record Read(String file) implements StepAction {}

    record Edit(String file, String from, String to) implements StepAction {}

    record Write(String file, String text) implements StepAction {}

    record Run(String command) implements StepAction {}

    /** An HTTP request to this machine. Guards see it as a call of curl, which need not be installed. */
    record Get(String url) implements StepAction {}

    /** The agent's last message. */
    record Finish(String message) implements StepAction {}
}
