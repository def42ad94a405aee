package dev.kumite.game.internal;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps choices on disk. A file that could not be read is never written over, even once it is mended. */
abstract class KeptFile<T> {
    private final Path file;
    private String trouble = "";
    private boolean gaveDefaults;

    KeptFile(Path file) {
        this.file = file;
    }

    abstract T defaults();

    /** Reads all of the text, or throws {@link ProblemException}. */
    abstract T parse(Location place, String text);

    abstract String print(T settings);

    /** Returns what went wrong with the last load or save, or empty. */
    String trouble() {
        return trouble;
    }

    /** Returns what is saved, or the defaults if nothing is or it is damaged. */
    T load() {
        T settings = read();
        gaveDefaults = !trouble.isEmpty();
        return settings;
    }

    private T read() {
        trouble = "";
        try {
            return Files.exists(file) ? parse(TextFiles.locate(file), TextFiles.read(file)) : defaults();
        } catch (ProblemException damage) {
            trouble = damage.getMessage()
                    + "\nThe file is left as it is, and no setting is saved until it is mended or deleted.";
            return defaults();
        }
    }

    void save(T settings) {
        read();
        gaveDefaults &= Files.exists(file);
        if (trouble.isEmpty() && gaveDefaults) {
            trouble =
                    file.getFileName() + " is mended: start the game again to use it. Until then no setting is saved.";
        }
        if (trouble.isEmpty()) {
            try {
                TextFiles.write(file, print(settings));
            } catch (ProblemException refusal) {
                trouble = refusal.getMessage() + "\nThe settings last until the game closes.";
            }
        }
    }
}
