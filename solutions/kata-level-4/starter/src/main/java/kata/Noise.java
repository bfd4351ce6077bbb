package kata;

/** What changes from one try to the next, and teaches nothing. */
public final class Noise {
    private Noise() {}

    /** A typical output: {@code 09:14:07 request=7f3a-91c2 HTTP 503 Service Unavailable after 212 ms}. */
    public static String strip(String output) {
        return output.replaceAll("\\d\\d:\\d\\d:\\d\\d", "<time>");
    }
}
