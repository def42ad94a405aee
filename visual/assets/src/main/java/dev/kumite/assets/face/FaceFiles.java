package dev.kumite.assets.face;

import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.core.problem.ProblemException;
import java.util.regex.Pattern;

/** Loads performances: lip sync from a {@code .wav} file, or a capture baked into a {@code .vxface} file. Allocates. Thread-safe. */
public final class FaceFiles {
    /** The extension of a baked capture. */
    public static final String EXTENSION = "vxface";

    static final int MAX_RECORDING_BYTES = 64 << 20;

    /** Of a Live Link Face take or a baked capture. Five minutes of the app's own file is under half of this. */
    static final int MAX_TEXT_BYTES = 32 << 20;

    private static final Pattern FILE_NAME = Pattern.compile("(?is).+\\.(wav|vxface|csv|gltf|glb|ogg|mp3)");

    private FaceFiles() {}

    /** Returns whether what an author wrote for a line names a file, even one that {@link #read} would refuse, and is not words. */
    public static boolean isFile(String written) {
        return FILE_NAME.matcher(written).matches();
    }

    /**
     * Reads a file.
     *
     * @throws ProblemException if it is missing, damaged or past a limit, or is a capture with no record of consent
     */
    public static Performance read(AssetPath file) {
        return Loading.at(file.location(), () -> switch (file.extension()) {
            case "wav" -> {
                var wav = new Wav(file.bytes(MAX_RECORDING_BYTES));
                yield Speech.ofSound(wav.samples(), wav.rate());
            }
            case EXTENSION ->
                Baked.read(Loading.text(file, MAX_TEXT_BYTES), file.location().file());
            case "csv", "gltf", "glb" ->
                throw new ProblemException("a capture plays only once it is baked with its performer's consent; "
                        + "run \"kumite face bake\" on it, and name the .vxface file");
            default -> throw new ProblemException("a performance is a .wav recording or a baked .vxface capture");
        });
    }
}
