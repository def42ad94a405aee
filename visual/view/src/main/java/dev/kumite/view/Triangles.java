package dev.kumite.view;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Coloured triangles that never move, with their light already in their colours. */
public final class Triangles {
    /** The numbers in a corner: x, y, z, red, green and blue. */
    public static final int FLOATS = 6;

    private float[] data = new float[4096];
    private int size;

    Triangles() {}

    /** Returns a copy of the corners, three to a triangle. */
    public float[] toArray() {
        return Arrays.copyOf(data, size);
    }

    /** Adds a four-sided face, whose colour runs from its first two corners to its last two. */
    void quad(Vector3fc a, Vector3fc b, Vector3fc c, Vector3fc d, int first, int last) {
        corner(a, first);
        corner(b, first);
        corner(c, last);
        corner(a, first);
        corner(c, last);
        corner(d, last);
    }

    /** Adds a level rectangle. */
    void slab(float left, float right, float back, float front, float y, int colour) {
        quad(at(left, y, back), at(right, y, back), at(right, y, front), at(left, y, front), colour, colour);
    }

    /** Adds a block, given the middle of its base and its size. */
    void block(Vector3fc base, float width, float height, float depth, int colour) {
        float left = base.x() - width / 2;
        float right = base.x() + width / 2;
        float back = base.z() - depth / 2;
        float front = base.z() + depth / 2;
        slab(left, right, back, front, base.y() + height, Colours.mix(colour, Colours.WHITE, 0.14f));
        wall(at(left, base.y(), front), at(right, base.y(), front), height, colour);
        wall(at(left, base.y(), back), at(right, base.y(), back), height, Colours.mix(colour, Colours.INK, 0.12f));
        wall(at(left, base.y(), back), at(left, base.y(), front), height, Colours.mix(colour, Colours.INK, 0.25f));
        wall(at(right, base.y(), back), at(right, base.y(), front), height, Colours.mix(colour, Colours.INK, 0.38f));
    }

    /** Adds an upright face, which darkens toward its foot. */
    void wall(Vector3fc from, Vector3fc to, float height, int colour) {
        Vector3f up = at(0, height, 0);
        quad(
                from,
                to,
                new Vector3f(to).add(up),
                new Vector3f(from).add(up),
                Colours.mix(colour, Colours.INK, 0.22f),
                colour);
    }

    /** Adds a band all the way round the origin, between two circles that are each given as radius and height. */
    void band(float radius, float y, int colour, float nextRadius, float nextY, int nextColour) {
        int pieces = 64;
        for (int i = 0; i < pieces; i++) {
            float from = i / (float) pieces;
            float to = (i + 1) % pieces / (float) pieces;
            quad(
                    round(from, radius, y),
                    round(to, radius, y),
                    round(to, nextRadius, nextY),
                    round(from, nextRadius, nextY),
                    colour,
                    nextColour);
        }
    }

    static Vector3f at(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    /** Returns the point this share of a turn round the origin. */
    static Vector3f round(float turns, float radius, float y) {
        return at(Ease.cos(turns * Ease.TURN) * radius, y, Ease.sin(turns * Ease.TURN) * radius);
    }

    private void corner(Vector3fc point, int colour) {
        if (size + FLOATS > data.length) {
            data = Arrays.copyOf(data, data.length * 2);
        }
        data[size++] = point.x();
        data[size++] = point.y();
        data[size++] = point.z();
        data[size++] = Colours.red(colour);
        data[size++] = Colours.green(colour);
        data[size++] = Colours.blue(colour);
    }
}
