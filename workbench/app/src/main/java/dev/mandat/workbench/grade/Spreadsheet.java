package dev.mandat.workbench.grade;

import dev.mandat.judge.grade.ClassResults;
import dev.mandat.judge.grade.ClassResults.Learner;
import dev.mandat.judge.grade.Mark;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.verdict.StepCheck;
import dev.mandat.workbench.screen.SafeCharacters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;

/** A row per learner, as CSV. */
final class Spreadsheet {
    /** Without it, Excel reads accents in the machine's old encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Spreadsheet() {}

    static String of(ClassResults results) {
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
            Optional<StepCheck> failure = mark.verdict().firstFailure();
            row.add(mark.verdict().status().toString());
            row.add(String.valueOf(mark.verdict().stepsPassed()));
            row.add(failure.map(StepCheck::name).orElse(""));
            row.add(failure.map(StepCheck::message).orElse(""));
        }
        return row;
    }

    private static String line(List<String> cells) {
        return CSVFormat.RFC4180.format(cells.stream().map(Spreadsheet::asText).toArray()) + "\r\n";
    }

    /** A cell that starts like a formula would be run as one. In many countries, a semicolon starts a cell too. */
    private static String asText(String cell) {
        return SafeCharacters.harmless(cell).replace('\n', ' ').replaceAll("(^|;)(?=[\\s\"]*[=+@-])", "$1'");
    }
}
