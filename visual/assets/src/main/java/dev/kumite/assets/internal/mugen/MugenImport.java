package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.Loading;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.OutputFolder;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Converts a MUGEN character into a fighter that its author can go on editing. Not thread-safe.
 *
 * <pre>{@code
 * MugenReport report = MugenImport.of(Path.of("chars/tess.zip")).writeTo(Path.of("tess"), Library.bundled());
 * }</pre>
 */
public final class MugenImport {
    private final Path source;
    private Optional<String> name = Optional.empty();
    private OptionalInt heightCm = OptionalInt.empty();
    private OptionalInt health = OptionalInt.empty();
    private OptionalDouble damage = OptionalDouble.empty();
    private boolean overwrite;

    private MugenImport(Path source) {
        this.source = source;
    }

    /** Starts the import of a character's folder, its .def file, or a zip that holds it. */
    public static MugenImport of(Path source) {
        return new MugenImport(source);
    }

    /** Names the fighter and its files. By default the character names the fighter, and its .def the files. */
    public MugenImport name(String fighter) {
        name = Optional.of(fighter.strip());
        return this;
    }

    /** Sets how tall it stands, in centimetres. Its reach and speeds follow. */
    public MugenImport height(int cm) {
        heightCm = OptionalInt.of(cm);
        return this;
    }

    /** Sets its health, in place of what its life and defence give. */
    public MugenImport health(int points) {
        health = OptionalInt.of(points);
        return this;
    }

    /** Sets what its damage is multiplied by, in place of what its attack gives. */
    public MugenImport damage(double multiplier) {
        damage = OptionalDouble.of(multiplier);
        return this;
    }

    /** Says whether to replace files that are there. */
    public MugenImport overwrite(boolean replace) {
        overwrite = replace;
        return this;
    }

    /**
     * Writes the fighter, its art and the report into a folder, which is made if need be.
     *
     * @param library loads the result under its default rules, before any of it is moved into place
     * @throws ProblemException if the character cannot be read, or a file is in the way. The folder is then as it was
     */
    public MugenReport writeTo(Path folder, Library library) {
        return Loading.at(TextFiles.locate(source), () -> convert(folder, library));
    }

    private MugenReport convert(Path folder, Library library) {
        var findings = new Findings();
        MugenCharacter character = CharacterReader.read(source, findings);
        var translation = new Translation(character, name, new Scaling(heightCm, health, damage), findings);
        try (OutputFolder out = OutputFolder.stage(folder)) {
            out.requireFree(translation.fighterFile(), overwrite);
            MugenReport report = translation.write(out, folder, library);
            out.commit(overwrite);
            return report;
        }
    }
}
