package dev.kumite.content.frames;

import dev.kumite.content.internal.text.ImportedFiles;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.text.YamlText;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.FighterDef;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Makes a playable fighter from a frame-data table. Not thread-safe.
 *
 * <pre>{@code
 * ImportReport report = FrameImport.of(Path.of("mara.csv")).stunCountsContact(true).writeTo(Path.of("mara"));
 * }</pre>
 *
 * <p>It writes {@code NAME.imported.yaml}, which the next import replaces, and if there is none {@code NAME.yaml}, which
 * extends that and is the user's.
 */
public final class FrameImport {
    private static final String GENERATED = """
            # Made by `kumite import frames` from %s. Importing again replaces this file,
            # so make your changes in %s, which extends it.
            #
            # Timing, damage, stun and advantage are the table's. Boxes, movement, pushback, chip damage,
            # guard heights, cancels and meter costs are invented, since a table does not give them.
            kumite: 1
            extends: human
            %s
            """;

    private static final String OWN = """
            # This file is yours: importing the table again leaves it alone. What you set here
            # is laid over the imported fighter, key by key. For example:
            #
            # health: 9500
            # moves:
            #   %s:
            #     hit: {damage: 350}
            kumite: 1
            extends: %s
            """;

    private final Path table;
    private String name;
    private boolean stunCountsContact;
    private boolean overwrite;

    private FrameImport(Path table) {
        this.table = table;
        this.name = TextFiles.stem(table);
    }

    /** Starts the import of a table saved as text, with commas, semicolons, tabs or bars between its cells. */
    public static FrameImport of(Path table) {
        return new FrameImport(table);
    }

    /** Names the fighter and its files. By default they are named after the table's file. */
    public FrameImport name(String fighter) {
        name = fighter.strip();
        return this;
    }

    /** Says whether the table's stun includes the tick of contact, and so is one more than Kumite's. */
    public FrameImport stunCountsContact(boolean counts) {
        stunCountsContact = counts;
        return this;
    }

    /** Says whether to replace a generated file even if it has been edited. The user's own is never replaced. */
    public FrameImport overwrite(boolean edited) {
        overwrite = edited;
        return this;
    }

    /**
     * Writes the fighter into a folder, which is made if need be.
     *
     * @throws ProblemException if the table has no usable row or a file cannot be written. Nothing is then lost
     */
    public ImportReport writeTo(Path folder) {
        var conversion = new Conversion(new Table(table), name, stunCountsContact);
        var files = new ImportedFiles(folder, name);
        String ownName = files.own();
        String generatedName = files.generated("yaml");
        Path own = folder.resolve(ownName);
        if (!overwrite) {
            files.requireUnedited(generatedName, "move the edits to " + ownName);
        }
        files.requireOwnExtends();
        var fighter = conversion.fighter();
        String source = Wording.plain(String.valueOf(table.getFileName()));
        String text = GENERATED.formatted(source, ownName, YamlText.of(fighter));
        TextFiles.write(folder.resolve(generatedName), ImportedFiles.stamped(text));
        if (!Files.exists(own)) {
            String firstMove = fighter.get(FighterDef.MOVES).keySet().iterator().next();
            TextFiles.write(own, OWN.formatted(YamlText.word(firstMove), YamlText.word(generatedName)));
        }
        return conversion.report(own);
    }
}
