package dev.kumite.view;

import dev.kumite.view.internal.colour.Colours;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A list of rounded, tapering rods: the one shape from which effects, cages and boxes are drawn. Its view refills it,
 * and it allocates only when it holds more than it ever has. Not thread-safe.
 */
public final class Capsules {
    /**
     * The numbers in a capsule, in four groups of four: one end and its radius; the other end and its radius; a
     * direction across it, and how many times wider it is that way; red, green, blue and opacity, from 0 to 1. Places
     * and radii are in the stage's centimetres.
     */
    public static final int FLOATS = 16;

    private static final Vector3fc ANY_SIDE = new Vector3f(0.36f, 0.48f, 0.8f);

    private float[] data = new float[256 * FLOATS];
    private int size;

    Capsules() {}

    /** Returns how many there are. */
    public int size() {
        return size;
    }

    /** Copies one capsule's {@link #FLOATS} numbers into an array. */
    public void get(int index, float[] into) {
        System.arraycopy(data, Objects.checkIndex(index, size) * FLOATS, into, 0, FLOATS);
    }

    void clear() {
        size = 0;
    }

    Capsules ball(Vector3fc centre, float radius, int colour) {
        return rod(centre, radius, centre, radius, colour);
    }

    Capsules rod(Vector3fc from, float fromRadius, Vector3fc to, float toRadius, int colour) {
        if (size * FLOATS == data.length) {
            data = Arrays.copyOf(data, data.length * 2);
        }
        size++;
        put(0, from.x(), from.y(), from.z(), fromRadius);
        put(1, to.x(), to.y(), to.z(), toRadius);
        put(3, Colours.red(colour), Colours.green(colour), Colours.blue(colour), 1);
        return widened(ANY_SIDE, 1);
    }

    /** Stretches the last capsule along a direction that crosses it. */
    Capsules widened(Vector3fc side, float times) {
        put(2, side.x(), side.y(), side.z(), times);
        return this;
    }

    /** Sets the last capsule's opacity. */
    void faded(float opacity) {
        data[size * FLOATS - 1] = opacity;
    }

    private void put(int group, float x, float y, float z, float w) {
        int at = (size - 1) * FLOATS + group * 4;
        data[at] = x;
        data[at + 1] = y;
        data[at + 2] = z;
        data[at + 3] = w;
    }
}
