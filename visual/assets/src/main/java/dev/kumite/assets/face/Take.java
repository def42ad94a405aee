package dev.kumite.assets.face;

import dev.kumite.anim.face.Consent;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A captured face as it came from its solver, at 60 frames a second. It cannot be played, only baked with its performer's consent.
 * Reading throws {@link ProblemException}. Immutable.
 */
public final class Take {
    private final Map<String, float[]> curves;
    private final List<String> ignored;

    Take(Map<String, float[]> curves, List<String> ignored) {
        this.curves = new TreeMap<>(curves);
        this.ignored = List.copyOf(ignored);
        for (float[] curve : curves.values()) {
            for (int frame = 0; frame < curve.length; frame++) {
                curve[frame] = Math.max(0, Math.min(curve[frame], 1));
            }
        }
    }

    /**
     * Reads a CSV file from Live Link Face.
     *
     * @param timecodeRate how many frames its timecodes count in a second, or empty to tell that from the file
     */
    public static Take ofLiveLink(AssetPath file, OptionalInt timecodeRate) {
        return Loading.at(
                file.location(),
                () -> LiveLinkCsv.read(
                        Loading.text(file, FaceFiles.MAX_TEXT_BYTES),
                        file.location().file(),
                        timecodeRate));
    }

    /**
     * Reads the morph curves of a glTF file.
     *
     * @param clip the animation's name, or null if there is only one
     */
    public static Take ofGltf(AssetPath file, @Nullable String clip) {
        return Loading.at(
                file.location(), () -> MorphCurves.read(ModelFile.read(file).model(), clip));
    }

    /** Returns how long it lasts, in seconds. */
    public float duration() {
        return (curves.values().iterator().next().length - 1) / (float) Baked.RATE;
    }

    /** Returns the usual names of the shapes that it has. */
    public List<String> shapes() {
        return List.copyOf(curves.keySet());
    }

    /** Returns the columns or morphs that are no shape of a face, and are left out. */
    public List<String> ignored() {
        return ignored;
    }

    /** Returns the text of a {@code .vxface} file, which holds the record of consent. */
    public String bake(Consent consent) {
        return Baked.write(curves, Objects.requireNonNull(consent, "a capture needs its performer's consent"));
    }

    static int frames(double seconds) {
        return Math.max(1, (int) Math.round(seconds * Baked.RATE)) + 1;
    }
}
