package dev.mandat.engine;

import java.io.Serializable;

/** A key of {@link TestRequest#files()} and a line from 1, or 0 for the whole file. */
public record SourcePlace(String file, int line) implements Serializable {
    @Override
    public String toString() {
        return line > 0 ? file + ":" + line : file;
    }
}
