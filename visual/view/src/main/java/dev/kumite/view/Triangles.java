package dev.kumite.view;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face.Corner;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Coloured triangles, with their light already in their colours. A simple renderer needs only {@link #toArray}, which
 * allocates: call it once and keep the result. Immutable.
 */
public final class Triangles {
    /** The numbers in a corner: x, y and z in the stage's centimetres, and red, green and blue from 0 to 1. */
    public static final int FLOATS = 6;

    /**
     * The numbers in a corner of {@link #toDetailedArray}: those six, opacity, the x, y and z of a movement, and a phase.
     * With a phase from 0 to 1 the corner swings that far each way. With a negative one it travels that far and starts
     * again: the whole part says how many times in {@link #TRAVEL_TICKS}, and the rest how far along it begins.
     */
    public static final int DETAILED_FLOATS = 11;

    /** The length of the scenery's cycle of movement. It may change, so it is no compile-time constant. */
    public static final int TRAVEL_TICKS = Integer.valueOf(480);

    /** In square centimetres. Tips of cones and clipped paving leave triangles of no area, which are not kept. */
    private static final float LEAST_AREA = 0.01f;

    private float[] data = new float[4096];
    private int size;

    Triangles() {}

    /** Returns how many triangles there are. */
    public int count() {
        return size / DETAILED_FLOATS / 3;
    }

    /** Returns a copy of the corners at rest, three to a triangle. */
    public float[] toArray() {
        float[] plain = new float[count() * 3 * FLOATS];
        for (int corner = 0; corner < count() * 3; corner++) {
            System.arraycopy(data, corner * DETAILED_FLOATS, plain, corner * FLOATS, FLOATS);
        }
        return plain;
    }

    /** Returns a copy of the corners with their opacity and movement. */
    public float[] toDetailedArray() {
        return Arrays.copyOf(data, size);
    }

    /** Adds a convex polygon. */
    void add(List<Corner> corners, float phase) {
        for (int i = 2; i < corners.size(); i++) {
            Vector3fc first = corners.get(0).place();
            Vector3f edge = new Vector3f(corners.get(i - 1).place()).sub(first);
            if (edge.cross(new Vector3f(corners.get(i).place()).sub(first)).length() > 2 * LEAST_AREA) {
                add(corners.get(0), phase);
                add(corners.get(i - 1), phase);
                add(corners.get(i), phase);
            }
        }
    }

    private void add(Corner corner, float phase) {
        if (size + DETAILED_FLOATS > data.length) {
            data = Arrays.copyOf(data, data.length * 2);
        }
        put(corner.place());
        data[size++] = Colours.red(corner.colour());
        data[size++] = Colours.green(corner.colour());
        data[size++] = Colours.blue(corner.colour());
        data[size++] = corner.opacity();
        put(corner.motion());
        data[size++] = phase;
    }

    private void put(Vector3fc vector) {
        data[size++] = vector.x();
        data[size++] = vector.y();
        data[size++] = vector.z();
    }
}
