package dev.kumite.anim.internal.keys;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;

/** A key pose for every moment, for any body. Immutable. Reading it allocates. */
public final class Phrase {
    private final float seconds;
    private final DoubleFunction<KeyPose> byShare;

    private Phrase(float seconds, DoubleFunction<KeyPose> byShare) {
        this.seconds = seconds;
        this.byShare = byShare;
    }

    /** Returns one through keys, of which there must be at least one, each later than the last. */
    public static Phrase through(List<Keyframe> keys) {
        return of(new Keys(keys, false));
    }

    /** Returns one through keys whose last leads on to their first, so that it flows through its ends too. */
    public static Phrase round(List<Keyframe> keys) {
        return of(new Keys(keys, true));
    }

    private static Phrase of(Keys keys) {
        return new Phrase(keys.seconds(), share -> keys.at((float) (share * keys.seconds())));
    }

    /** Returns how long it lasts. */
    public float seconds() {
        return seconds;
    }

    /** Returns its pose at a moment. Before the start and after the end, it is the first or the last. */
    public KeyPose at(float moment) {
        return byShare.apply(seconds > 0 ? Math.max(0, Math.min(1, (double) moment / seconds)) : 0);
    }

    /** Returns it played in another time. */
    public Phrase lasting(float newSeconds) {
        return new Phrase(newSeconds, byShare);
    }

    /** Returns it with every pose changed. */
    public Phrase map(UnaryOperator<KeyPose> change) {
        return new Phrase(seconds, share -> change.apply(byShare.apply(share)));
    }

    /** Returns it as one cycle of two steps along a path, in place. Its own feet say where each stride is centred. */
    public Phrase stepping(Steps steps, Path path) {
        return new Phrase(seconds, share -> steps.apply(byShare.apply(share), (float) share, path));
    }

    /**
     * The way that a body goes in a phrase.
     *
     * @param strideCm is its length
     * @param curveDegrees is how far it turns to the left
     */
    public record Path(float strideCm, float curveDegrees) {
        private static final float STRAIGHT_RADIANS = 1e-4f;

        /** Returns where the body is after a share of it, along its own axes at that moment. */
        Vector3f travelled(float share) {
            float turn = turn(share);
            float length = strideCm * share;
            return Math.abs(turn) < STRAIGHT_RADIANS
                    ? new Vector3f(0, 0, length)
                    : new Vector3f((float) (Math.cos(turn) - 1), 0, (float) Math.sin(turn)).mul(length / turn);
        }

        float turn(float share) {
            return (float) Math.toRadians(curveDegrees * share);
        }
    }
}
