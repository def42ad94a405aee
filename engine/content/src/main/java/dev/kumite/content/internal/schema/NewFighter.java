package dev.kumite.content.internal.schema;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.text.YamlText;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Starts a fighter of the user's own: a small, commented, playable file, and a schema beside it for editors. Thread-safe. */
public final class NewFighter {
    private static final String TEMPLATE = "new-fighter.yaml";

    private NewFighter() {}

    /**
     * Writes the fighter into a folder, which is made if need be, and returns its file.
     *
     * @param overwrite whether to replace a file of that name
     * @throws ProblemException if the name is unusable, or the file is there already or cannot be written
     */
    public static Path create(String name, Path folder, boolean overwrite) {
        Path file = folder.resolve(TextFiles.slug(name) + ".yaml");
        if (!overwrite && Files.exists(file)) {
            throw new ProblemException(
                    TextFiles.locate(file),
                    "this file is there already; choose another name, or replace it with --force");
        }
        String text = template().replace("name: Newcomer", "name: " + YamlText.word(name.strip()));
        Path schema = folder.resolve(Schemas.fileName(ContentKind.FIGHTER));
        if (overwrite || !Files.exists(schema)) {
            TextFiles.write(schema, Schemas.of(ContentKind.FIGHTER));
        }
        TextFiles.write(file, text);
        return file;
    }

    private static String template() {
        try (InputStream in = Objects.requireNonNull(NewFighter.class.getResourceAsStream(TEMPLATE))) {
            return TextFiles.read(in, Location.of(TEMPLATE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
