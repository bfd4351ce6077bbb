package dev.mandat.workbench.grade;

import dev.mandat.solutions.judge.Check;
import dev.mandat.solutions.level.Level;
import dev.mandat.workbench.grade.Results.Learner;
import dev.mandat.workbench.screen.Glyphs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;

/** A row per learner, as CSV. */
final class Spreadsheet {
    /** Without it, Excel reads accents in the machine's old encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Spreadsheet() {}

    static String of(Results results) {
        List<String> header = new ArrayList<>(List.of("learner", "levels_passed"));
        for (Level level : results.levels()) {
            for (String column : List.of("", "_steps_passed", "_first_failure", "_message")) {
                header.add("level_" + level.number() + column);
            }
        }
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK).append(line(header));
        results.learners().forEach(learner -> csv.append(line(row(learner))));
        return csv.toString();
    }

    private static List<String> row(Learner learner) {
        List<String> row = new ArrayList<>(List.of(learner.name(), String.valueOf(learner.levelsPassed())));
        for (Mark mark : learner.marks()) {
            Optional<Check> failure = mark.verdict().firstFailure();
            row.add(mark.verdict().status().toString());
            row.add(String.valueOf(mark.verdict().stepsPassed()));
            row.add(failure.map(Check::name).orElse(""));
            row.add(failure.map(Check::message).orElse(""));
        }
        return row;
    }

    private static String line(List<String> cells) {
        return CSVFormat.RFC4180.format(cells.stream().map(Spreadsheet::asText).toArray()) + "\r\n";
    }

    /** A cell that starts like a formula would be run as one. In many countries, a semicolon starts a cell too. */
    private static String asText(String cell) {
        return Glyphs.harmless(cell).replace('\n', ' ').replaceAll("(^|;)(?=[\\s\"]*[=+@-])", "$1'");
    }
}
