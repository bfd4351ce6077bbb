package dev.mandat.adapters.hook;

import dev.mandat.adapters.settings.SettingsFile;
import dev.mandat.adapters.wire.JsonObject;
import dev.mandat.core.settings.Settings;
import dev.mandat.files.Folders;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * {@code mandat.toml} as it was last understood, kept with its whole text. Loading the TOML parser would take a third of
 * a hook's time. A memo that is absent, damaged or about another text only costs that time.
 */
public final class SettingsMemo {
    private SettingsMemo() {}

    public static Settings read(Path root, Path memory) {
        String text = SettingsFile.text(root);
        Path file = memory.resolve("settings-1.json");
        JsonObject memo = recall(file);
        if (memo.has("text") && memo.text("text").equals(text)) {
            return new Settings(
                    memo.strings("features"),
                    optional(memo, "verify"),
                    optional(memo, "report"),
                    memo.strings("protected"),
                    memo.strings("args"));
        }
        Settings settings = SettingsFile.parse(text, Settings.FILE);
        keep(
                file,
                JsonObject.of(
                        "text", text,
                        "features", settings.features(),
                        "verify", settings.verify().orElse(""),
                        "report", settings.report().orElse(""),
                        "protected", settings.protectedPaths(),
                        "args", settings.agentArgs()));
        return settings;
    }

    private static JsonObject recall(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return JsonObject.parse(in.readAllBytes()).orElse(JsonObject.of());
        } catch (IOException absent) {
            return JsonObject.of();
        }
    }

    private static void keep(Path file, JsonObject memo) {
        try {
            Folders.write(file, memo.toString());
        } catch (IOException readOnly) {
            // The next hook parses the settings again.
        }
    }

    private static Optional<String> optional(JsonObject memo, String name) {
        return memo.text(name).isEmpty() ? Optional.empty() : Optional.of(memo.text(name));
    }
}
