package dev.kumite.anim.face;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes a performance of a person's captured face, which it will not do without their consent. Allocates. Thread-safe. */
public final class Capture {
    /** The longest performance, at 240 frames a second. */
    private static final int MAX_FRAMES = 240 * Performance.MAX_SECONDS + 1;

    private Capture() {}

    /**
     * Returns the usual name of the shape that a morph or a column stands for, such as {@code eyeBlinkLeft} for {@code eyeBlink_L}.
     * The shapes are ARKit's 52 and {@link FaceMixer#MORPHS}.
     */
    public static Optional<String> shape(String name) {
        int channel = MorphNames.channel(name);
        return channel == MorphNames.UNKNOWN ? Optional.empty() : Optional.of(Channels.NAMES.get(channel));
    }

    /**
     * Copies curves into a performance. For faces that lack ARKit's shapes, it also finds the visemes, emotions and blink that come
     * nearest to each frame.
     *
     * @param curves by the {@link #shape}'s usual name, each with a weight from 0 to 1 for each of two or more evenly spaced frames
     * @param seconds from the first frame to the last
     * @throws ProblemException if they are not so, or it lasts too long, or has over 72,001 frames
     */
    public static Performance of(Map<String, float[]> curves, float seconds, Consent consent) {
        Objects.requireNonNull(consent, "a capture needs its performer's consent");
        Performance.requireLength(seconds);
        int frames =
                curves.values().stream().mapToInt(curve -> curve.length).max().orElse(0);
        if (frames < 2) {
            throw new ProblemException("a capture needs at least one curve of at least two frames");
        }
        Limits.atMost("a capture", frames, MAX_FRAMES, "frames");
        var channels = new float[Channels.COUNT][];
        curves.forEach((name, curve) -> {
            if (!Channels.NAMES.contains(name)) {
                throw new ProblemException(Wording.unknown("shape", name, Channels.NAMES));
            }
            channels[Channels.NAMES.indexOf(name)] = checked(name, curve, frames);
        });
        return new Performance(channels, new Likeness(channels, frames).curves(), frames, seconds, consent);
    }

    private static float[] checked(String name, float[] curve, int frames) {
        if (curve.length != frames) {
            throw new ProblemException(name + " has " + curve.length + " frames, but another curve has " + frames);
        }
        for (int frame = 0; frame < frames; frame++) {
            if (!(curve[frame] >= 0 && curve[frame] <= 1)) {
                throw new ProblemException(
                        name + " must be from 0 to 1, but in frame " + frame + " is " + curve[frame]);
            }
        }
        return Arrays.copyOf(curve, frames);
    }
}
