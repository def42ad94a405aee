package dev.kumite.game;

import dev.kumite.content.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the settings on disk. A file that cannot be read is never written over. */
final class SettingsFile {
    static final String NAME = "settings.yaml";

    private final Path file;
    private String trouble = "";

    SettingsFile(Path folder) {
        file = folder.resolve(NAME);
    }

    /** Returns what went wrong with the last load or save, or empty. */
    String trouble() {
        return trouble;
    }

    /** Returns what is saved, or the defaults if nothing is or it is damaged. */
    Settings load() {
        trouble = "";
        try {
            return Files.exists(file)
                    ? new SettingsText(TextFiles.locate(file)).parse(TextFiles.read(file))
                    : new Settings();
        } catch (ProblemException damage) {
            trouble = damage.getMessage()
                    + "\nThe file is left as it is, and no setting is saved until it is mended or deleted.";
            return new Settings();
        }
    }

    void save(Settings settings) {
        load();
        if (trouble.isEmpty()) {
            try {
                TextFiles.write(file, SettingsText.print(settings));
            } catch (ProblemException refusal) {
                trouble = refusal.getMessage() + "\nThe settings last until the game closes.";
            }
        }
    }
}
