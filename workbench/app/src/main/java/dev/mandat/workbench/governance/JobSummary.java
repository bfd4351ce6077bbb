package dev.mandat.workbench.governance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mandat.core.gate.Judgement;
import dev.mandat.files.DurableFiles;
import dev.mandat.files.FileErrors;
import dev.mandat.workbench.governance.JudgementView.LayerJson;
import dev.mandat.workbench.screen.SafeCharacters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The gate's verdict as the Markdown that GitHub Actions shows for a job. */
final class JobSummary {
    private JobSummary() {}

    static void append(Path file, Judgement judgement) {
        StringBuilder page = new StringBuilder("## mandat gate: " + judgement.verdict() + "\n\n");
        page.append("| layer | verdict | why |\n|---|---|---|\n");
        for (LayerJson layer : JudgementView.json(judgement)) {
            String why = layer.messages().stream().map(JobSummary::cell).collect(joining("<br>"));
            page.append("| " + layer.layer() + " | " + layer.verdict() + " | " + why + " |\n");
        }
        try {
            DurableFiles.append(file, page.append('\n').toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw FileErrors.writing(file.toString(), e);
        }
    }

    /** File names and test output come from the change under judgement, so nothing in them may act as markup. */
    private static String cell(String text) {
        return Pattern.compile("[\\\\`*_\\[\\]<>&|~$!]")
                .matcher(SafeCharacters.harmless(text))
                .replaceAll(mark -> "&#" + (int) mark.group().charAt(0) + ";")
                .replace("\n", "<br>");
    }
}
