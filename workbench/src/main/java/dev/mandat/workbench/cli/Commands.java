package dev.mandat.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.mandat.workbench.command.Action;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Session;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Every command by name. One is built only when asked for, since picocli's reflection is most of a quick start. */
public final class Commands {
    private final Map<String, Supplier<Action>> byName = new LinkedHashMap<>();

    public Commands() {
        KataCommands.addTo(byName);
        TrainerCommands.addTo(byName);
        AgentCommands.addTo(byName);
    }

    public Set<String> names() {
        return byName.keySet();
    }

    CommandLine parser(Collection<String> wanted) {
        CommandLine parser = new CommandLine(new Top());
        wanted.forEach(name ->
                parser.addSubcommand(name, requireNonNull(byName.get(name)).get()));
        return parser.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    }

    @Command(name = "mandat", footer = "  mandat demo all")
    private static final class Top extends Action {
        @Override
        public Exit run(Session session) {
            return Exit.OK;
        }
    }
}
