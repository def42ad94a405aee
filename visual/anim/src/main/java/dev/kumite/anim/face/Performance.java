package dev.kumite.anim.face;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a face does over a stretch of time: a line from {@link Speech}, or a {@link Capture}. It fades in just before its start and
 * out just after its end. Immutable; playing it allocates nothing.
 */
public final class Performance {
    /** The longest, in seconds. */
    public static final int MAX_SECONDS = Limits.mayChange(300);

    private static final float FADE_SECONDS = 0.12f;

    // For each channel, a weight for each frame, or null.
    private final float[] @Nullable [] curves;
    private final float[] @Nullable [] withoutArkit;
    private final int frames;
    private final float duration;
    private final @Nullable Consent consent;

    /** Takes the curves as made, and the nearest to them that uses none of ARKit's shapes. Frames are evenly spaced. */
    Performance(
            float[] @Nullable [] curves,
            float[] @Nullable [] withoutArkit,
            int frames,
            float duration,
            @Nullable Consent consent) {
        this.curves = curves;
        this.withoutArkit = withoutArkit;
        this.frames = frames;
        this.duration = duration;
        this.consent = consent;
    }

    /** Returns how long it lasts, in seconds. */
    public float duration() {
        return duration;
    }

    /** Returns the performer's consent. Every capture has it, and speech has none. */
    public Optional<Consent> consent() {
        return Optional.ofNullable(consent);
    }

    /**
     * Returns it sped up or slowed down to last so many seconds.
     *
     * @throws ProblemException unless that is over 0 and at most {@link #MAX_SECONDS}
     */
    public Performance lasting(float seconds) {
        requireLength(seconds);
        return new Performance(curves, withoutArkit, frames, seconds, consent);
    }

    /** Returns a viseme's weight at a moment, from 0 to 1. */
    public float weight(Viseme viseme, float seconds) {
        return presence(seconds) * sample(withoutArkit, Channels.of(viseme), seconds);
    }

    /** Returns the strongest viseme at a moment. Silence counts for all that the others leave. */
    public Viseme viseme(float seconds) {
        Viseme strongest = Viseme.AA;
        float silence = 1;
        for (int i = Channels.of(Viseme.SIL) + 1; i < Channels.FIRST_EMOTION; i++) {
            Viseme viseme = Channels.VISEMES.get(i);
            silence -= weight(viseme, seconds);
            strongest = weight(viseme, seconds) > weight(strongest, seconds) ? viseme : strongest;
        }
        return weight(strongest, seconds) > silence ? strongest : Viseme.SIL;
    }

    static void requireLength(double seconds) {
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw new ProblemException("a performance lasts more than 0 and at most " + MAX_SECONDS + " seconds");
        }
    }

    /** Returns how much of the face it has at a moment: all between its ends, and none well outside them. */
    float presence(float seconds) {
        return Weights.eased(1 + Math.min(seconds, duration - seconds) / FADE_SECONDS);
    }

    boolean blinks() {
        return withoutArkit[Channels.BLINK] != null;
    }

    void addTo(float[] channels, float seconds, boolean withArkit) {
        float presence = presence(seconds);
        for (int channel = 0; presence > 0 && channel < Channels.COUNT; channel++) {
            channels[channel] += presence * sample(withArkit ? curves : withoutArkit, channel, seconds);
        }
    }

    private float sample(float[] @Nullable [] from, int channel, float seconds) {
        float[] curve = from[channel];
        if (curve == null) {
            return 0;
        }
        float at = Weights.clamped(seconds / duration) * (frames - 1);
        int before = (int) at;
        return curve[before] + (curve[Math.min(before + 1, frames - 1)] - curve[before]) * (at - before);
    }
}
