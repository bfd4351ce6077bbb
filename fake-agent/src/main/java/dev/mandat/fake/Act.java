package dev.mandat.fake;

/** What a step does. */
sealed interface Act {
    record Read(String file) implements Act {}

    record Edit(String file, String from, String to) implements Act {}

    record Write(String file, String text) implements Act {}

    record Run(String command) implements Act {}

    /** An HTTP request to this machine. Guards see it as a call of curl, which need not be installed. */
    record Get(String url) implements Act {}

    /** The agent's last message. */
    record Finish(String message) implements Act {}
}
