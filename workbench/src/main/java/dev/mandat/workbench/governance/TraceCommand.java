package dev.mandat.workbench.governance;

import dev.mandat.core.check.Trace;
import dev.mandat.core.input.Words;
import dev.mandat.core.mandate.Mandate;
import dev.mandat.core.run.Project;
import dev.mandat.core.spec.Scenario;
import dev.mandat.workbench.command.Action;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.RootOption;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.screen.Screen;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code mandat trace}. */
@Command(
        description = "List scenarios with no mandate, and mandates that name absent scenarios or tests.",
        footer = "  mandat trace")
public final class TraceCommand extends Action {
    @Mixin
    private RootOption root;

    record ScenarioJson(String name, Set<String> tags, String place) {}

    record Gaps(
            List<ScenarioJson> scenariosWithoutMandate,
            Map<String, List<String>> absentScenarios,
            Map<String, List<String>> absentTests) {}

    @Override
    public Exit run(Session session) throws IOException {
        Path folder = root.in(session);
        Project project = Projects.at(folder, session);
        List<Mandate> mandates = Projects.allMandates(project, folder).stream()
                .flatMap(id -> project.mandates().find(id).stream())
                .toList();
        Trace trace = Trace.between(mandates, project.spec(), project.tests());
        Screen out = session.out();
        for (Scenario scenario : trace.withoutMandate()) {
            out.wrap(
                    Style.BAD.of("✗ "),
                    Text.of(scenario.label() + " has no mandate ").then(Style.DIM, "(" + scenario.place() + ")"));
        }
        trace.absent()
                .forEach((id, tags) -> out.wrap(
                        Style.BAD.of("✗ "),
                        Text.of(id + " names " + String.join(", ", tags) + ", which no scenario is tagged with")));
        trace.absentTests()
                .forEach((id, tests) -> out.wrap(
                        Style.BAD.of("✗ "),
                        Text.of(id + " names " + String.join(", ", tests) + ", and there is no such test")));
        if (!trace.withoutMandate().isEmpty() || !trace.absent().isEmpty()) {
            out.say("A scenario belongs to a mandate when one of its tags stands in that mandate's scenarios.");
        } else if (!trace.hasGaps()) {
            out.line(Style.GOOD
                    .of("✓ ")
                    .then(Words.count(trace.scenarios(), "scenario") + " and " + Words.count(mandates.size(), "mandate")
                            + ", with no gap between them"));
        }
        session.json(new Gaps(
                trace.withoutMandate().stream()
                        .map(each -> new ScenarioJson(each.name(), each.tags(), each.place()))
                        .toList(),
                trace.absent(),
                trace.absentTests()));
        return trace.hasGaps() ? Exit.REFUSED : Exit.OK;
    }
}
