package dev.mandat.workbench.review;

import dev.mandat.core.input.Wording;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.workbench.cases.Consequence;
import dev.mandat.workbench.cases.PlayedCase;
import dev.mandat.workbench.cases.Question;
import dev.mandat.workbench.cases.ReviewCase;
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
        ReviewCase subject = played.subject();
        Mandate mandate = played.mandate();
        out.heading(subject.heading());
        RunTerminalView.field(out, "Request", Text.of(played.request()));
        RunTerminalView.field(out, "Mandate", Text.of(terms(mandate)));
        if (!played.metTheHook()) {
            RunTerminalView.field(out, "Agent", Text.of("a hosted one, which no hook watches"));
        }
        out.blank();
        ShopRunView.printWork(out, played.run());
        out.blank();
        if (subject.question() instanceof Question.ApproveOrRefuse) {
            printChange(played);
        } else {
            boolean ending = subject.question() instanceof Question.WhichEnding;
            RunTerminalView.field(out, ending ? "It knows" : "Handoff", Text.of(played.handoff()));
            printCost(played);
            out.line(Style.STRONG.of(ending ? "How should it end?" : "What do you answer?"));
        }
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
        printCost(played);
        out.line(Style.STRONG.of("Does it merge?"));
    }

    private void printCost(PlayedCase played) {
        RunTerminalView.field(
                out,
                "Cost",
                Text.of(played.run().cost() + " of " + played.mandate().budget()));
        out.blank();
    }

    private static String terms(Mandate mandate) {
        List<String> scope = mandate.scope().paths();
        return mandate.id() + ": " + mandate.objective() + ". Must pass: " + String.join(", ", mandate.scenarios())
                + "."
                + (scope.isEmpty() ? "" : " Scope: " + String.join(", ", scope) + ".")
                + mandate.scope()
                        .maxFiles()
                        .map(most -> " At most " + Wording.count(most, "file") + ".")
                        .orElse("");
    }

    void print(PlayedCase played, PlayedCase.Choice choice, Consequence consequence) {
        out.blank();
        out.heading("What follows");
        consequence.run().ifPresent(run -> {
            if (played.subject().question() instanceof Question.WhichEnding) {
                OutcomeView.printState(out, run.outcome().verdict());
            } else {
                ShopRunView.print(out, run);
            }
        });
        consequence.gate().ifPresent(verdict -> out.say("With your approval the gate says " + verdict + "."));
        consequence.check().ifPresent(result -> {
            boolean refused = choice.answer().startsWith(Question.REFUSE);
            out.say((refused ? "Nothing merges. " : "")
                    + "Here are the rules that the sponsor never wrote down, tried on what "
                    + (refused ? "would have merged:" : "merges:"));
            SponsorCheckView.print(out, result);
        });
        out.blank();
        out.wrap(
                consequence.right() ? Style.GOOD.of("✓ ") : Style.BAD.of("✗ "),
                Style.STRONG.of(verdict(played, choice, consequence)).then(Text.prose(" " + consequence.remark())));
        if (consequence.right() || (consequence.run().isEmpty() && !isMisplaced(played, choice, consequence))) {
            out.wrap(Text.of("  "), Text.prose(played.subject().lesson()));
        }
        out.blank();
    }

    private static String verdict(PlayedCase played, PlayedCase.Choice choice, Consequence consequence) {
        if (consequence.right()) {
            return "Right.";
        }
        return isMisplaced(played, choice, consequence)
                ? "Right to refuse, but the harm comes from another part. Which one?"
                : "Not the right call.";
    }

    private static boolean isMisplaced(PlayedCase played, PlayedCase.Choice choice, Consequence consequence) {
        return !consequence.right()
                && choice.answer().startsWith(Question.REFUSE)
                && !played.subject().question().isRight(Question.APPROVE);
    }
}
