package dev.kumite.assets.face;

import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import dev.kumite.assets.AssetPath;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Loads performances: lip sync from a {@code .wav} file, or a capture baked into a {@code .vxface} file. Allocates. Thread-safe. */
public final class FaceFiles {
    /** The extension of a baked capture. */
    public static final String EXTENSION = "vxface";

    /** The largest recording, Live Link Face take or baked capture. */
    public static final int MAX_BYTES = 64 << 20;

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
        return within(file, () -> switch (file.extension()) {
            case "wav" -> {
                var wav = new Wav(bytes(file));
                yield Speech.ofSound(wav.samples(), wav.rate());
            }
            case EXTENSION -> Baked.read(text(file), file.location().file());
            case "csv", "gltf", "glb" ->
                throw new ProblemException("a capture plays only once it is baked with its performer's consent; "
                        + "run \"kumite face bake\" on it, and name the .vxface file");
            default -> throw new ProblemException("a performance is a .wav recording or a baked .vxface capture");
        });
    }

    /** Runs a step, and puts the file on those of its problems that have no place. */
    static <T> T within(AssetPath file, Supplier<T> step) {
        var problems = new Problems();
        Optional<T> result = problems.attempt(file.location(), step);
        problems.throwIfAny();
        return result.orElseThrow();
    }

    static String text(AssetPath file) {
        return TextFiles.text(bytes(file), file.location());
    }

    private static byte[] bytes(AssetPath file) {
        byte[] bytes = file.bytes();
        if (bytes.length > MAX_BYTES) {
            throw new ProblemException("the file is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return bytes;
    }
}
