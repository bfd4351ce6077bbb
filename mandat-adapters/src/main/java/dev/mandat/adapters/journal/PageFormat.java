package dev.mandat.adapters.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.adapters.ledger.LedgerLines;
import dev.mandat.adapters.wire.JsonObject;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.journal.Page;
import dev.mandat.core.journal.Page.Hold;
import dev.mandat.core.journal.Page.Papers;
import dev.mandat.core.journal.Page.Reservation;
import dev.mandat.core.ledger.LedgerEntry;
import java.math.BigDecimal;
import java.util.Optional;

/** A page as JSON. Its entries are kept as the very lines that the ledger gets. */
final class PageFormat {
    private static final BigDecimal VERSION = BigDecimal.ONE;

    private PageFormat() {}

    static byte[] write(Page page) {
        JsonObject json = JsonObject.of(
                "version", VERSION,
                "written", page.written().stream().map(LedgerLines::format).toList(),
                "left_over", page.leftOver().files(),
                "left_since", page.leftOver().since(),
                "left_at", page.leftOver().head());
        page.open()
                .ifPresent(open -> json.fields()
                        .put("open", with(open.authorized(), "charge", LedgerLines.format(open.charge()))));
        page.hold()
                .ifPresent(hold ->
                        json.fields().put("hold", with(hold.authorized(), "ledger_as_left", hold.ledgerAsLeft())));
        return json.toString().getBytes(UTF_8);
    }

    private static JsonObject with(Papers papers, String name, String value) {
        return JsonObject.of("mandate", papers.mandate(), "ledger", papers.ledger(), name, value);
    }

    static Page read(String id, byte[] content, String name) {
        JsonObject json = JsonObject.parse(content).orElseThrow(() -> damaged(name));
        BigDecimal version = json.number("version").orElse(BigDecimal.ZERO);
        if (version.compareTo(VERSION) > 0) {
            throw new BadInput(name, "written by a newer mandat", "Upgrade mandat.");
        }
        if (version.compareTo(VERSION) != 0) {
            throw damaged(name);
        }
        JsonObject open = json.object("open");
        JsonObject hold = json.object("hold");
        return new Page(
                json.strings("written").stream()
                        .map(line -> entry(id, line, name))
                        .toList(),
                json.has("open")
                        ? Optional.of(new Reservation(entry(id, open.text("charge"), name), papers(open)))
                        : Optional.empty(),
                json.has("hold") ? Optional.of(new Hold(papers(hold), hold.text("ledger_as_left"))) : Optional.empty(),
                new Page.LeftOver(json.strings("left_over"), json.text("left_since"), json.text("left_at")));
    }

    private static Papers papers(JsonObject json) {
        return new Papers(json.text("mandate"), json.text("ledger"));
    }

    private static LedgerEntry entry(String id, String line, String name) {
        return LedgerLines.parse(id, line, name).stream().findFirst().orElseThrow(() -> damaged(name));
    }

    private static BadInput damaged(String name) {
        return new BadInput(
                name, "the journal is damaged", "Check that the ledger has every run, then delete this file.");
    }
}
