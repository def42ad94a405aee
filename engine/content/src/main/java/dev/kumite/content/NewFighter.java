package dev.kumite.content;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.text.YamlText;
import dev.kumite.core.problem.ProblemException;
import java.net.URL;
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
        URL template = Objects.requireNonNull(NewFighter.class.getResource(TEMPLATE));
        String text = new Source.Bundled(TEMPLATE, template)
                .text()
                .replace("name: Newcomer", "name: " + YamlText.word(name.strip()));
        Path schema = folder.resolve(Schemas.fileName(ContentKind.FIGHTER));
        if (overwrite || !Files.exists(schema)) {
            TextFiles.write(schema, Schemas.of(ContentKind.FIGHTER));
        }
        TextFiles.write(file, text);
        return file;
    }
}
