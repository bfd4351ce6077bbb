package dev.mandat.workbench.tour;

import dev.mandat.core.input.BadInput;
import dev.mandat.workbench.command.Action;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Session;
import dev.mandat.workbench.demo.CurrentDemo;
import dev.mandat.workbench.demo.Theatre;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mandat tour}. */
@Command(
        description = "Walk through the demos, predicting how each one ends.",
        footer = {"  mandat tour", "  mandat tour more"})
public final class TourCommand extends Action {
    private final CurrentDemo current;

    @Parameters(
            arity = "0..1",
            paramLabel = "more",
            completionCandidates = More.class,
            description = "The demos that the first tour leaves out.")
    private @Nullable String part;

    static final class More implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("more").iterator();
        }
    }

    public TourCommand(CurrentDemo current) {
        this.current = current;
    }

    @Override
    public Exit run(Session session) throws IOException, InterruptedException {
        if (part != null && !part.equalsIgnoreCase("more")) {
            throw new BadInput("there is no tour named \"" + part + "\"", "Type `tour`, or `tour more`.");
        }
        if (session.isJson()) {
            throw new BadInput("the tour is a conversation, and has no JSON", "Use `mandat demo all --json`.");
        }
        try (Theatre theatre = new Theatre(session)) {
            new Tour(Stop.of(part == null ? "first" : "more"), theatre, current, session).walk();
        }
        return Exit.OK;
    }
}
