package dev.mandat.adapters.journal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mandat.adapters.ledger.LedgerLines;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.journal.Page;
import dev.mandat.core.journal.Page.Hold;
import dev.mandat.core.journal.Page.Papers;
import dev.mandat.core.journal.Page.Reservation;
import dev.mandat.core.ledger.LedgerEntry;
import java.io.IOException;

/** A page as JSON. Its entries are kept as the very lines that the ledger gets. */
final class PageFormat {
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    private PageFormat() {}

    static byte[] write(Page page) throws IOException {
        ObjectNode json = JSON.createObjectNode().put("version", VERSION);
        ArrayNode written = json.putArray("written");
        page.written().forEach(entry -> written.add(LedgerLines.format(entry)));
        page.open()
                .ifPresent(
                        open -> put(json, "open", open.authorized()).put("charge", LedgerLines.format(open.charge())));
        page.hold().ifPresent(hold -> put(json, "hold", hold.authorized()).put("ledger_as_left", hold.ledgerAsLeft()));
        page.leftOver().forEach(json.putArray("left_over")::add);
        return JSON.writeValueAsBytes(json);
    }

    private static ObjectNode put(ObjectNode page, String key, Papers papers) {
        return page.putObject(key).put("mandate", papers.mandate()).put("ledger", papers.ledger());
    }

    static Page read(String id, byte[] content, String name) throws IOException {
        JsonNode json;
        try {
            json = JSON.readTree(content);
        } catch (JsonProcessingException e) {
            throw damaged(name);
        }
        if (json.path("version").asInt() > VERSION) {
            throw new BadInput(name, "written by a newer mandat", "Upgrade mandat.");
        }
        if (json.path("version").asInt() != VERSION) {
            throw damaged(name);
        }
        return new Page(
                json.path("written")
                        .valueStream()
                        .map(line -> entry(id, line, name))
                        .toList(),
                json.optional("open").map(open -> new Reservation(entry(id, open.path("charge"), name), papers(open))),
                json.optional("hold")
                        .map(hold -> new Hold(
                                papers(hold), hold.path("ledger_as_left").asText())),
                json.path("left_over").valueStream().map(JsonNode::asText).toList());
    }

    private static Papers papers(JsonNode json) {
        return new Papers(json.path("mandate").asText(), json.path("ledger").asText());
    }

    private static LedgerEntry entry(String id, JsonNode line, String name) {
        return LedgerLines.parse(id, line.asText(), name).stream().findFirst().orElseThrow(() -> damaged(name));
    }

    private static BadInput damaged(String name) {
        return new BadInput(
                name, "the journal is damaged", "Check that the ledger has every run, then delete this file.");
    }
}
