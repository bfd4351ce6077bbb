package dev.mandat.adapters.mandate;

import dev.mandat.core.mandate.Filing;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.files.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The {@code mandates/} folder. */
public final class TomlMandates implements MandateRepository {
    private final Shelf shelf;

    public TomlMandates(Path root) {
        this.shelf = new Shelf(root, Filing.MANDATES);
    }

    @Override
    public List<String> ids() {
        return shelf.ids();
    }

    @Override
    public Optional<Mandate> find(String id) {
        return shelf.find(id).map(file -> MandateFile.parse(id, TextFile.readOrdinary(file, Filing.MANDATES.path(id))));
    }

    @Override
    public String text(String id) {
        return shelf.text(id);
    }
}
