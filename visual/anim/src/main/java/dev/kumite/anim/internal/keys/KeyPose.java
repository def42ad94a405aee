package dev.kumite.anim.internal.keys;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A value for every {@link Dial}. Immutable. */
public final class KeyPose {
    /** Upright, with arms hanging. */
    public static final KeyPose NEUTRAL = neutral();

    /** A foot that goes from one place on the floor to another is lifted by this share of the way, up to a limit. */
    private static final float STEP_LIFT_SHARE = 0.3f;

    private static final float MAX_STEP_LIFT_CM = 7;

    private static final Dial[] DIALS = Dial.values();
    private static final Dial[] OPPOSITES = Stream.of(DIALS).map(Dial::opposite).toArray(Dial[]::new);

    /** Has 0 on every dial, to start what is {@linkplain #plus added} to a pose. */
    public static final KeyPose ZERO = new KeyPose(new float[3 * DIALS.length]);

    private final float[] values;

    private KeyPose(float[] values) {
        this.values = values;
    }

    private static KeyPose neutral() {
        var pose = new KeyPose(new float[3 * Dial.values().length]);
        for (Dial dial : Dial.values()) {
            pose.put(dial, dial.x, dial.y, dial.z);
        }
        return pose;
    }

    /** Returns this pose with another number on a dial. */
    public KeyPose with(Dial dial, float amount) {
        if (dial.isPlace()) {
            throw new IllegalArgumentException(dial + " takes three numbers");
        }
        return new KeyPose(values.clone()).put(dial, amount, 0, 0);
    }

    /** Returns this pose with another place on a dial. */
    public KeyPose with(Dial dial, float ahead, float up, float right) {
        if (!dial.isPlace()) {
            throw new IllegalArgumentException(dial + " takes one number");
        }
        return new KeyPose(values.clone()).put(dial, ahead, up, right);
    }

    /** Returns the sum of this and another, dial by dial. */
    public KeyPose plus(KeyPose other) {
        float[] sum = values.clone();
        for (int i = 0; i < sum.length; i++) {
            sum[i] += other.values[i];
        }
        return new KeyPose(sum);
    }

    /** Returns it with left and right swapped. */
    public KeyPose mirrored() {
        var mirror = new KeyPose(new float[values.length]);
        for (int i = 0; i < DIALS.length; i++) {
            int at = DIALS[i].offset();
            mirror.put(OPPOSITES[i], DIALS[i].isHanded() ? -values[at] : values[at], values[at + 1], -values[at + 2]);
        }
        return mirror;
    }

    /** Returns this pose with a place that is given as {@link #place} returns it. */
    KeyPose with(Dial dial, Vector3fc place) {
        return with(dial, place.z(), place.y(), -place.x());
    }

    /**
     * Returns how fast each dial passes through this pose, a second, on its way between two others. It is a weighted harmonic
     * mean of the two slopes, so the curve never overshoots a key.
     */
    KeyPose slope(KeyPose before, float secondsBefore, KeyPose after, float secondsAfter) {
        float[] slopes = new float[values.length];
        float early = 2 * secondsAfter + secondsBefore;
        float late = secondsAfter + 2 * secondsBefore;
        for (int i = 0; i < slopes.length; i++) {
            float in = (values[i] - before.values[i]) / secondsBefore;
            float out = (after.values[i] - values[i]) / secondsAfter;
            slopes[i] = in * out > 0 ? (early + late) / (early / in + late / out) : 0;
        }
        return new KeyPose(slopes);
    }

    KeyPose times(float factor) {
        float[] scaled = values.clone();
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] *= factor;
        }
        return new KeyPose(scaled);
    }

    float amount(Dial dial) {
        return values[dial.offset()];
    }

    float radians(Dial dial) {
        return (float) Math.toRadians(amount(dial));
    }

    /** Returns a place along a rig's standard axes: left, up and ahead. */
    Vector3f place(Dial dial) {
        int at = dial.offset();
        return new Vector3f(-values[at + 2], values[at + 1], values[at]);
    }

    /** Returns the pose that lies a share of the way to another. Feet step, and never slide. */
    KeyPose toward(KeyPose other, float share) {
        float[] mixed = new float[values.length];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = values[i] + (other.values[i] - values[i]) * share;
        }
        for (Dial foot : List.of(Dial.LEFT_FOOT, Dial.RIGHT_FOOT)) {
            Vector3f from = place(foot);
            Vector3f to = other.place(foot);
            if (from.y == 0 && to.y == 0) {
                float lift = Math.min(MAX_STEP_LIFT_CM, from.distance(to) * STEP_LIFT_SHARE);
                mixed[foot.offset() + 1] = lift * (float) Math.sin(Math.PI * share);
            }
        }
        return new KeyPose(mixed);
    }

    private KeyPose put(Dial dial, float first, float second, float third) {
        int at = dial.offset();
        values[at] = first;
        values[at + 1] = second;
        values[at + 2] = third;
        return this;
    }
}
