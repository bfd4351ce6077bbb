package dev.mandat.workbench.kata;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mandat.core.input.BadInput;
import dev.mandat.files.DurableFiles;
import dev.mandat.judge.level.Level;
import dev.mandat.judge.level.Levels;
import dev.mandat.workbench.command.CliSession;
import dev.mandat.workbench.command.Exit;
import dev.mandat.workbench.command.Subcommand;
import dev.mandat.workbench.screen.Style;
import dev.mandat.workbench.screen.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Zip your work, ready to hand in.", footer = "  mandat kata pack \"Ada Example\"")
final class PackCommand extends Subcommand {
    private static final String MARK = "Packed by mandat kata pack";

    @Parameters(paramLabel = "NAME", description = "Your name, which becomes that of the zip.")
    private String name;

    record Packed(String file, int files) {}

    @Override
    public Exit run(CliSession session) throws IOException {
        if (!name.matches("[^./\\\\:*?\"<>|\\p{Cntrl}\\s][^/\\\\:*?\"<>|\\p{Cntrl}]{0,99}")) {
            throw new BadInput(
                    "\"" + name + "\" cannot be the name of a file", "Give your name alone, as in \"Ada Example\".");
        }
        KataWorkspace workspace = KataWorkspace.of(session);
        Path zip = workspace.root().resolve(name.strip().replaceFirst("(?i)\\.zip$", "") + ".zip");
        // A zip's comment is its last bytes.
        if (Files.exists(zip) && !new String(Files.readAllBytes(zip), UTF_8).endsWith(MARK)) {
            throw new BadInput(
                    zip.toString(), "already exists, and is no earlier pack", "Move it away, or give another name.");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int count = 0;
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.setComment(MARK);
            for (Level level : Levels.all()) {
                for (Map.Entry<String, byte[]> file :
                        workspace.folder(level).read().entrySet()) {
                    if (level.mayEdit(file.getKey()) || level.starter().containsKey(file.getKey())) {
                        out.putNextEntry(new ZipEntry(level.folder() + "/" + file.getKey()));
                        out.write(file.getValue());
                        count++;
                    } else {
                        session.err()
                                .line("Left out, since it is outside the exercise: "
                                        + workspace.shown(level, file.getKey()));
                    }
                }
            }
        }
        DurableFiles.replace(zip, bytes.toByteArray());
        session.out().line(Text.of("Hand in this file: ").then(Style.COMMAND, zip.toString()));
        session.json(new Packed(zip.toString(), count));
        return Exit.OK;
    }
}
