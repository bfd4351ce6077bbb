package dev.mandat.core.check;

import dev.mandat.core.journal.SpendStatus;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.mandate.MandateRepository;
import dev.mandat.core.spec.SpecCatalog;
import dev.mandat.core.tests.TestSources;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** No mandate, no run: decides whether a mandate is valid today and has budget left. It changes nothing. */
public final class CheckMandate {
    private final MandateRepository mandates;
    private final Function<String, SpendStatus> standings;
    private final SpecCatalog spec;
    private final TestSources tests;
    private final Clock clock;

    public CheckMandate(
            MandateRepository mandates,
            Function<String, SpendStatus> standings,
            SpecCatalog spec,
            TestSources tests,
            Clock clock) {
        this.mandates = mandates;
        this.standings = standings;
        this.spec = spec;
        this.tests = tests;
        this.clock = clock;
    }

    public Authorization check(String id) {
        Optional<Mandate> mandate = mandates.find(id);
        if (mandate.isEmpty()) {
            // Neighbouring ids differ by one digit, so only another spelling of this one is worth suggesting.
            Optional<String> similar = mandates.ids().stream()
                    .filter(known ->
                            letters(id).equals(letters(known)) || letters(id).equals(letters(known) + "toml"))
                    .findFirst();
            return Authorization.refused(id, new Refusal.NoMandate(id, similar));
        }
        SpendStatus standing = standings.apply(id);
        List<Refusal> refusals =
                MandateRules.refusals(mandate.get(), standing.spend(), spec, tests, LocalDate.now(clock));
        standing.changedDuringRun()
                .forEach((file, wayBack) -> refusals.add(new Refusal.ChangedDuringRun(id, file, wayBack)));
        standing.edited().forEach(written -> refusals.add(new Refusal.LedgerEdited(written)));
        return new Authorization(id, mandate, standing, List.copyOf(refusals));
    }

    private static String letters(String id) {
        return id.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
