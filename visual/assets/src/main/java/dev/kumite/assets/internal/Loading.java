package dev.kumite.assets.internal;

import dev.kumite.assets.AssetPath;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.yaml.SpecFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.Optional;
import java.util.function.Supplier;

/** What every reader does with its file. */
public final class Loading {

    private Loading() {}

    /**
     * Runs a reader, and gives a place to those of its problems that have none. A file can be within its format's limits
     * and still too large for a small heap. All that the reader made is garbage by then, so that is a refusal too.
     */
    public static <T> T at(Location place, Supplier<T> reader) {
        var problems = new Problems();
        Optional<T> read;
        try {
            read = problems.attempt(place, reader);
        } catch (OutOfMemoryError full) {
            throw new ProblemException(
                    place,
                    "it does not fit in the " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory that Java has; make it smaller, or start Java with a larger -Xmx");
        }
        problems.throwIfAny();
        return read.orElseThrow();
    }

    /** Reads text in any encoding that editors save. Its lines end in LF. */
    public static String text(AssetPath file, int maxBytes) {
        return TextFiles.text(file.bytes(maxBytes), file.location());
    }

    /** Reads YAML. Of a file of a later version it says only that, since its other keys are not ours to judge. */
    public static <K> Spec<K> yaml(AssetPath file, Shape<K> shape) {
        String text = text(file, TextFiles.MAX_BYTES);
        return SpecFiles.read(shape, text, file.location().file());
    }

    /** Words the refusal of a later version of one of our formats. */
    public static String tooNew(Object version, Object latest) {
        return "the file is in format " + version + ", and this Kumite reads up to version " + latest
                + "; use a later Kumite";
    }
}
