package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.ImportedFiles;
import dev.kumite.content.internal.text.OutputFolder;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/**
 * Makes a playable fighter from Aseprite's JSON export and its sheet. Not thread-safe.
 *
 * <pre>{@code
 * SpriteReport report = SpriteImport.of(Path.of("pip.json")).writeTo(Path.of("pip"), Library.bundled());
 * }</pre>
 *
 * <p>It writes {@code NAME.imported.yaml}, {@code .sprites} and {@code .png}, which the next import replaces, and if there
 * is none {@code NAME.yaml}, which extends the first and is the user's.
 */
public final class SpriteImport {
    /** The least height that can be asked for, in centimetres. */
    public static final int MIN_HEIGHT = 40;

    /** The greatest height that can be asked for, in centimetres. */
    public static final int MAX_HEIGHT = 400;

    private final Path json;
    private String name;
    private int heightCm = Postures.HUMAN_HEIGHT;
    private boolean facesLeft;
    private boolean overwrite;

    private SpriteImport(Path json) {
        this.json = json;
        this.name = TextFiles.stem(json);
    }

    /** Starts the import of a JSON file, whose image is in or under the same folder. */
    public static SpriteImport of(Path json) {
        return new SpriteImport(json);
    }

    /** Names the fighter and its files. By default they are named after the JSON file. */
    public SpriteImport name(String fighter) {
        name = fighter.strip();
        return this;
    }

    /**
     * Sets how tall it stands, in centimetres. By default it is as tall as the bundled human.
     *
     * @throws IllegalArgumentException unless it is from {@link #MIN_HEIGHT} to {@link #MAX_HEIGHT}
     */
    public SpriteImport height(int cm) {
        if (cm < MIN_HEIGHT || cm > MAX_HEIGHT) {
            throw new IllegalArgumentException(
                    "a height is from " + MIN_HEIGHT + " to " + MAX_HEIGHT + " cm, not " + cm);
        }
        heightCm = cm;
        return this;
    }

    /** Says whether it was drawn facing left. */
    public SpriteImport facesLeft(boolean left) {
        facesLeft = left;
        return this;
    }

    /** Says whether to replace generated files even if they have been edited. The user's own is never replaced. */
    public SpriteImport overwrite(boolean edited) {
        overwrite = edited;
        return this;
    }

    /**
     * Writes the fighter into a folder, which is made if need be.
     *
     * @param library loads the result under its default rules, before any of it is moved into place
     * @throws ProblemException if the export cannot be used, or a file is in the way. The folder is then as it was
     */
    public SpriteReport writeTo(Path folder, Library library) {
        return Loading.at(TextFiles.locate(json), () -> convert(folder, library));
    }

    private SpriteReport convert(Path folder, Library library) {
        if (TextFiles.locate(json).file().matches("(?is).*\\.(ase|aseprite|png)")) {
            throw new ProblemException(
                    TextFiles.locate(json), "give the JSON Data file that Aseprite's Export Sprite Sheet writes");
        }
        var findings = new Findings();
        Export export = ExportReader.read(TextFiles.read(json), TextFiles.locate(json), findings);
        Sheet sheet = Sheet.beside(json, export);
        var conversion = new Conversion(export, sheet, new Canvas.Fit(heightCm, facesLeft), findings);
        var files = new ImportedFiles(folder, name);
        requireReplaceable(folder, files);
        Path own = folder.resolve(files.own());
        boolean isFirst = !Files.exists(own, LinkOption.NOFOLLOW_LINKS);
        try (OutputFolder out = OutputFolder.stage(folder)) {
            byte[] png = sheet.png();
            out.write(files.generated("png"), png);
            out.write(files.generated("sprites"), conversion.sprites(files, png));
            out.write(files.generated("yaml"), conversion.fighter(name, files));
            if (isFirst) {
                out.write(files.own(), conversion.own(files));
            }
            requireSound(out.staged(files.generated("yaml")), library);
            out.commit(true);
        }
        for (Problem problem : isFirst ? List.<Problem>of() : problemsOf(own, library)) {
            findings.notes().add(problem.location(), "mend your file before you play: " + problem.message());
        }
        return new SpriteReport(
                own,
                conversion.moves.size(),
                conversion.clips.size(),
                conversion.canvas.cmPerPixel,
                findings.skipped().list(),
                findings.notes().list());
    }

    private void requireReplaceable(Path folder, ImportedFiles files) {
        files.requireOwnExtends();
        if (overwrite) {
            return;
        }
        files.requireUnedited(files.generated("yaml"), "move the edits to " + files.own());
        files.requireUnedited(files.generated("sprites"), "keep a copy, and name that as the look in " + files.own());
        Path image = folder.resolve(files.generated("png"));
        Path sprites = folder.resolve(files.generated("sprites"));
        if (Files.exists(image)) {
            String fingerprint = ImportedFiles.fingerprint(AssetPath.of(image).bytes());
            if (!Files.exists(sprites) || !TextFiles.read(sprites).contains(fingerprint)) {
                throw files.edited(files.generated("png"), "make the edits in Aseprite");
            }
        }
    }

    /** The staged files are about to vanish, so their problems are laid at the export. */
    private void requireSound(Path fighter, Library library) {
        Location where = TextFiles.locate(json);
        var refusals = new Problems();
        problemsOf(fighter, library)
                .forEach(problem -> refusals.add(where, "it makes no sound fighter: " + problem.message()));
        refusals.throwIfAny();
    }

    private static List<Problem> problemsOf(Path file, Library library) {
        var problems = new Problems();
        problems.attempt(TextFiles.locate(file), () -> library.fighter(file.toString(), library.defaultRules()))
                .ifPresent(fighter -> LookFiles.shared().check(fighter, problems));
        return problems.list();
    }
}
