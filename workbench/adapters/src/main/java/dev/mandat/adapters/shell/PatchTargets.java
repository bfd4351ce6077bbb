package dev.mandat.adapters.shell;

import dev.mandat.core.protect.Disk;
import dev.mandat.core.protect.FileWrite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files that {@code patch} and {@code git apply} would change. */
final class PatchTargets {
    private final Disk disk;
    private final Map<String, String> planned = new HashMap<>();

    PatchTargets(Disk disk) {
        this.disk = disk;
    }

    /** A patch is often written by an earlier part of the line that applies it. */
    void note(Invocation program) {
        for (String output : program.outputs()) {
            planned.put(program.resolve(output), program.input());
        }
    }

    List<FileWrite> applied(Invocation program, List<String> patchFiles) {
        List<String> files = new ArrayList<>(patchFiles);
        files.addAll(program.inputs());
        program.feeder().filter(feeder -> feeder.program().equals("cat")).ifPresent(cat -> files.addAll(cat.args()));
        StringBuilder patch = new StringBuilder(program.input());
        for (String file : files) {
            String path = program.resolve(file);
            patch.append('\n').append(planned.getOrDefault(path, disk.text(path)));
        }
        return program.files(patch.toString()
                .lines()
                .filter(line -> line.matches("(\\+\\+\\+|---|rename from|rename to) .+"))
                .map(line ->
                        line.replaceFirst("^(rename )?\\S+ \"?([ab]/)?", "").replaceFirst("[\"\t].*", ""))
                .toList());
    }
}
