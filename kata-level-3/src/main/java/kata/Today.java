package kata;

import java.time.LocalDate;

/** A port: which day it is. */
public interface Today {
    LocalDate date();
}
