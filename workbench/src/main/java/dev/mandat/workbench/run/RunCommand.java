package dev.mandat.workbench.run;

import dev.mandat.adapters.handoff.HandoffParser;
import dev.mandat.core.agent.AgentReport;
import dev.mandat.core.agent.AgentRunner;
import dev.mandat.core.input.BadInput;
import dev.mandat.core.layer.Layer;
import dev.mandat.core.ledger.EndState;
import dev.mandat.core.run.RunMandate;
import dev.mandat.core.run.RunOutcome;
import dev.mandat.core.run.RunOutcome.Ended;
import dev.mandat.core.run.RunOutcome.Refused;
import dev.mandat.files.TextFile;
import dev.mandat.workbench.command.Action;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.RootOption;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.governance.AuthorizationView;
import dev.mandat.workbench.governance.AuthorizationView.RefusalJson;
import dev.mandat.workbench.governance.JudgementView;
import dev.mandat.workbench.governance.JudgementView.LayerJson;
import dev.mandat.workbench.governance.Projects;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mandat run}. */
@Command(
        description = "Run an agent under a mandate: authorize, run, verify, record.",
        footer = "  mandat run FEAT-042 --prompt prompts/FEAT-042.md --agent fake:spec-drift")
public final class RunCommand extends Action {
    @Parameters(paramLabel = "ID", description = "The mandate.")
    private String id;

    @Option(names = "--prompt", required = true, paramLabel = "FILE", description = "The request, as a text file.")
    private Path prompt;

    @Option(names = "--agent", paramLabel = "AGENT", description = "claude (the default), fake:NAME or fake:FILE.")
    private String agent = "claude";

    @Mixin
    private RootOption root;

    record RefusedJson(
            String id, EndState endState, @Nullable String stoppedBy, BigDecimal costUsd, List<RefusalJson> refusals) {}

    record EndedJson(
            String id,
            EndState endState,
            @Nullable String stoppedBy,
            BigDecimal costUsd,
            boolean estimated,
            boolean simulated,
            BigDecimal remainingUsd,
            int turns,
            String detail,
            List<String> missingPermissions,
            List<String> files,
            List<LayerJson> layers,
            String handoffFile,
            boolean held,
            @Nullable SavedJson savedWork) {}

    record SavedJson(String ref, List<String> files, String command) {}

    @Override
    public Exit run(Session session) throws IOException {
        Path folder = root.in(session);
        AgentRunner runner = Agents.named(agent, folder, session);
        Narrator narrator = new Narrator(session.out());
        RunOutcome outcome = new RunMandate(
                        Projects.at(folder, session),
                        new HandoffParser(),
                        () -> UUID.randomUUID().toString(),
                        Layer.ALL)
                .run(id, () -> request(folder, session), runner, narrator);
        narrator.closeTurn();
        OutcomeView.print(session.out(), outcome, Layer.ALL);
        return outcome instanceof Ended ended ? conclude(ended, session) : conclude((Refused) outcome, session);
    }

    /** A relative name is looked for here, then in the root. */
    private String request(Path folder, Session session) {
        Path file = Files.exists(session.resolve(prompt)) ? session.resolve(prompt) : folder.resolve(prompt);
        String request = TextFile.read(file, prompt.toString());
        if (request.isBlank()) {
            throw new BadInput(prompt.toString(), "the prompt is empty", "Write in it what the agent should do.");
        }
        return request;
    }

    private Exit conclude(Refused refused, Session session) {
        OutcomeView.printState(session.out(), refused.state(), refused.stoppedBy());
        session.json(new RefusedJson(
                id,
                refused.state(),
                refused.stoppedBy().orElse(null),
                BigDecimal.ZERO,
                AuthorizationView.refusals(refused.authorization())));
        return AuthorizationView.exit(refused.authorization());
    }

    private Exit conclude(Ended ended, Session session) {
        Screen out = session.out();
        Narrator.field(out, "Handoff", Text.of(ended.handoffFile()));
        OutcomeView.printState(out, ended.state(), ended.stoppedBy());
        ended.saved().ifPresent(work -> AuthorizationView.printSaved(out, work));
        if (ended.held()) {
            out.wrap(
                    Style.WARN.of("! "),
                    Text.prose(
                            "The mandate or its ledger changed during this run, so further runs are refused. `mandat check "
                                    + id + "` says how to get going again."));
        } else if (ended.line().estimated()) {
            out.wrap(
                    Style.WARN.of("! "),
                    Text.prose(
                            "If you know the real cost, correct that ledger line and run `mandat accept " + id + "`."));
        }
        AgentReport report = ended.attempt().report();
        session.json(new EndedJson(
                id,
                ended.state(),
                ended.stoppedBy().orElse(null),
                ended.line().cost().usd(),
                ended.line().estimated(),
                ended.line().simulated(),
                ended.remaining().usd(),
                report.turns(),
                report.detail(),
                report.missingPermissions(),
                ended.attempt().judgement().files(),
                JudgementView.json(ended.attempt().judgement()),
                ended.handoffFile(),
                ended.held(),
                ended.saved()
                        .map(work -> new SavedJson(work.ref(), work.files(), AuthorizationView.restoreCommand(work)))
                        .orElse(null)));
        return switch (ended.state()) {
            case DELIVERED -> Exit.OK;
            case ERROR -> Exit.ERROR;
            case REFUSED, REJECTED, RED, DRIFT_MERGED -> Exit.REFUSED;
            case BUDGET_CONSUMED -> Exit.BUDGET_CONSUMED;
            case REVIEW_REQUIRED, HANDED_BACK -> Exit.WAITING;
        };
    }
}
