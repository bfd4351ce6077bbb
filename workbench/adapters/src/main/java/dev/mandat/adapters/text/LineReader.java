package dev.mandat.adapters.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Splits a stream into lines, in bounded memory whatever it holds. */
public final class LineReader {
    /** Room for a tool result that holds an image. */
    public static final int MAX_MEGABYTES = 16;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    public LineReader(InputStream in) {
        this.in = in;
    }

    /** Empty at the end. A line past the limit is cut short, and so is no JSON. */
    public Optional<String> next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (true) {
            int stop = start;
            while (stop < end && buffer[stop] != '\n' && buffer[stop] != '\r') {
                stop++;
            }
            line.write(buffer, start, Math.min(stop - start, (MAX_MEGABYTES << 20) - line.size()));
            if (stop < end) {
                start = stop + 1;
                return Optional.of(line.toString(UTF_8));
            }
            start = 0;
            end = Math.max(0, in.read(buffer));
            if (end == 0) {
                return line.size() == 0 ? Optional.empty() : Optional.of(line.toString(UTF_8));
            }
        }
    }
}
