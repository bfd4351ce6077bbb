package dev.mandat.workbench.kata;

import dev.mandat.engine.TestEngine;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Subcommand;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** A command about one level. */
abstract class LevelCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "N",
            converter = NumberOrFolder.class,
            completionCandidates = Numbers.class,
            description = "The level. Default: the one whose folder you are in, or the first that is not solved.")
    @Nullable
    Integer number;

    /** Also takes the name of the level's folder, which is what a shell completes. */
    static final class NumberOrFolder implements CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String typed) {
            String digits = typed.replace(Level.FOLDER_PREFIX, "").replace("/", "");
            if (!digits.matches("\\d{1,6}")) {
                throw new CommandLine.TypeConversionException("\"" + typed + "\" is not the number of a level");
            }
            return Integer.valueOf(digits);
        }
    }

    static final class Numbers implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Levels.all().stream()
                    .map(level -> Integer.toString(level.number()))
                    .iterator();
        }
    }

    @Override
    public final Exit run(CliSession session) throws IOException, InterruptedException {
        try (KataProgress kata = new KataProgress(KataWorkspace.of(session), new TestEngine())) {
            return run(kata.level(number), kata, session);
        }
    }

    abstract Exit run(Level level, KataProgress kata, CliSession session) throws IOException, InterruptedException;
}
