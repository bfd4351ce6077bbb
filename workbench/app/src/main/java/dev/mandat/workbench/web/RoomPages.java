package dev.mandat.workbench.web;

import dev.mandat.workbench.cases.ReviewCase;
import dev.mandat.workbench.round.Round;
import dev.mandat.workbench.story.Page;
import io.nayuki.qrcodegen.QrCode;
import java.util.List;

/** The three pages of a room. */
record RoomPages(String language, String joinUrl, String projectorUrl) {

    private record Invitation(String joinUrl, int size, String squares) {}

    private record Controls(String joinUrl, String projectorUrl) {}

    private record Entry(int number, String title, boolean java) {}

    private record Contents(List<Entry> rounds, List<Entry> cases) {}

    String projector() {
        QrCode code = QrCode.encodeText(joinUrl, QrCode.Ecc.MEDIUM);
        StringBuilder squares = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                squares.append(code.getModule(x, y) ? "M" + x + "," + y + "h1v1h-1z" : "");
            }
        }
        return Page.of(
                "mandat: projector", language, new Invitation(joinUrl, code.size, squares.toString()), "projector");
    }

    String trainer() {
        return Page.of("mandat: trainer", language, new Controls(joinUrl, projectorUrl), "trainer");
    }

    String learner() {
        Contents contents = new Contents(
                Round.all().stream()
                        .map(round -> new Entry(round.number(), round.title(), false))
                        .toList(),
                ReviewCase.all().stream()
                        .map(each -> new Entry(each.number(), each.title(), each.needsJava()))
                        .toList());
        return Page.of("mandat", language, contents, "learner");
    }
}
