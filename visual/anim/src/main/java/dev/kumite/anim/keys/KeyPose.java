package dev.kumite.anim.keys;

import java.util.List;
import org.joml.Vector3f;

/** A value for every {@link Dial}. Immutable. */
public final class KeyPose {
    /** Upright, with arms hanging. */
    public static final KeyPose NEUTRAL = neutral();

    /** A foot that goes from one place on the floor to another is lifted by this share of the way, up to a limit. */
    private static final float STEP_LIFT_SHARE = 0.3f;

    private static final float MAX_STEP_LIFT_CM = 7;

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
