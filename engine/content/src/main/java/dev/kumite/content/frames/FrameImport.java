package dev.kumite.content.frames;

import dev.kumite.content.text.TextFiles;
import dev.kumite.content.text.YamlText;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.FighterDef;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
    private static final String STAMP = "# Fingerprint of this file as imported: ";
    private static final Pattern STAMPED = Pattern.compile(Pattern.quote(STAMP) + "(\\p{XDigit}{16})\\s*\\z");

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
        String ownName = TextFiles.slug(name) + ".yaml";
        String generatedName = TextFiles.slug(name) + ".imported.yaml";
        Path own = folder.resolve(ownName);
        Path generated = folder.resolve(generatedName);
        if (!overwrite && Files.exists(generated) && !isAsImported(TextFiles.read(generated))) {
            throw new ProblemException(
                    TextFiles.locate(generated),
                    "this file was edited after it was imported; move the edits to " + ownName
                            + ", then replace it with --force");
        }
        if (Files.exists(own) && !TextFiles.read(own).contains(generatedName)) {
            throw new ProblemException(
                    TextFiles.locate(own),
                    "this file does not extend " + generatedName + "; make it do so, or import under another --name");
        }
        var fighter = conversion.fighter();
        String source = Wording.plain(String.valueOf(table.getFileName()));
        String text = GENERATED.formatted(source, ownName, YamlText.of(fighter));
        TextFiles.write(generated, text + STAMP + fingerprint(text) + "\n");
        if (!Files.exists(own)) {
            String firstMove = fighter.get(FighterDef.MOVES).keySet().iterator().next();
            TextFiles.write(own, OWN.formatted(YamlText.word(firstMove), YamlText.word(generatedName)));
        }
        return conversion.report(own);
    }

    private static boolean isAsImported(String text) {
        Matcher stamp = STAMPED.matcher(text);
        return stamp.find() && stamp.group(1).equals(fingerprint(text.substring(0, stamp.start())));
    }

    private static String fingerprint(String text) {
        return Hashes.hex(Hashes.fnv1a(text.getBytes(StandardCharsets.UTF_8)));
    }
}
