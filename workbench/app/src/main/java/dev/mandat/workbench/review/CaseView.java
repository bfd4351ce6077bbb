package dev.mandat.workbench.review;

import dev.mandat.core.layer.Layer;
import dev.mandat.workbench.cases.Consequence;
import dev.mandat.workbench.cases.PlayedCase;
import dev.mandat.workbench.cases.Question;
import dev.mandat.workbench.governance.JudgementView;
import dev.mandat.workbench.run.OutcomeView;
import dev.mandat.workbench.run.RunTerminalView;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import dev.mandat.workbench.shop.ShopRunView;
import dev.mandat.workbench.shop.SponsorCheckView;
import java.util.List;

/** A case as a reviewer finds it, and then what their answer led to. */
record CaseView(Screen out) {

    void print(PlayedCase played) {
        out.heading(played.subject().heading());
        RunTerminalView.field(out, "Request", Text.of(played.request()));
        RunTerminalView.field(out, "Mandate", Text.of(played.terms()));
        out.blank();
        ShopRunView.printWork(out, played.run());
        out.blank();
        if (played.isAChange()) {
            printChange(played);
        } else {
            RunTerminalView.field(out, "It says", Text.of(played.handoff()));
        }
        RunTerminalView.field(out, "Cost", Text.of(played.cost()));
        out.blank();
        out.line(Style.STRONG.of(played.prompt()));
        out.table(
                List.of(),
                played.choices().stream()
                        .map(choice -> List.of(Style.COMMAND.of(choice.key()), Text.of(choice.label())))
                        .toList());
    }

    private void printChange(PlayedCase played) {
        List<PlayedCase.Part> parts = played.parts();
        for (PlayedCase.Part part : parts) {
            out.line(Style.COMMAND.of("[" + (parts.indexOf(part) + 1) + "] ").then(Style.STRONG, part.name()));
            if (part.name().equals(Question.HANDOFF)) {
                out.wrap(Text.of("  "), Text.of(part.text()));
            } else {
                out.diff(part.text());
            }
        }
        out.blank();
        RunTerminalView.field(out, "The gate", Text.of(played.gate().verdict().toString()));
        JudgementView.print(out, played.gate(), Layer.ALL);
    }

    void print(Consequence consequence) {
        out.blank();
        out.heading("What follows");
        consequence.run().ifPresent(run -> {
            if (consequence.subject().question() instanceof Question.WhichEnding) {
                OutcomeView.printState(out, run.outcome().verdict());
            } else {
                ShopRunView.print(out, run);
            }
        });
        consequence.check().ifPresent(result -> {
            out.say(consequence.lead());
            SponsorCheckView.print(out, result);
        });
        out.blank();
        out.wrap(
                consequence.right() ? Style.GOOD.of("✓ ") : Style.BAD.of("✗ "),
                Style.STRONG.of(consequence.call()).then(Text.prose(" " + consequence.remark())));
        if (!consequence.lesson().isEmpty()) {
            out.wrap(Text.of("  "), Text.prose(consequence.lesson()));
        }
        out.blank();
    }
}
