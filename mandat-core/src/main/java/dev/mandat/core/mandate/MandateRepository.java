package dev.mandat.core.mandate;

import java.util.List;
import java.util.Optional;

/** The mandates of one repository. */
public interface MandateRepository {
    /** Sorted. */
    List<String> ids();

    /** Throws {@link dev.mandat.core.input.BadInput} when the file is malformed. */
    Optional<Mandate> find(String id);

    /** The file as it stands, however broken; empty when there is none. */
    String text(String id);
}
