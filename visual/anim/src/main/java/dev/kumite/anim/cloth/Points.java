package dev.kumite.anim.cloth;

import java.util.stream.Stream;
import org.joml.Vector3f;

/** The geometry that the package shares. Only {@link #of} allocates. */
final class Points {
    /** A squared length that is too small to have a direction. */
    static final float TINY = 1e-12f;

    private Points() {}

    static Vector3f[] of(int count) {
        return Stream.generate(Vector3f::new).limit(count).toArray(Vector3f[]::new);
    }

    static void copy(Vector3f[] from, Vector3f[] into) {
        for (int i = 0; i < from.length; i++) {
            into[i].set(from[i]);
        }
    }

    /** Shortens a vector that is longer than a limit. */
    static Vector3f limit(Vector3f vector, float most) {
        float squared = vector.lengthSquared();
        return squared > most * most ? vector.mul(most / (float) Math.sqrt(squared)) : vector;
    }

    /** Draws a point in until it is within a distance of another. */
    static void tether(Vector3f point, Vector3f to, float most) {
        float squared = point.distanceSquared(to);
        if (squared > most * most) {
            point.lerp(to, 1 - most / (float) Math.sqrt(squared));
        }
    }

    /** Finds the way to a point from the nearest point of a segment. */
    static Vector3f offSegment(Vector3f point, Vector3f from, Vector3f to, Vector3f into) {
        float x = to.x - from.x;
        float y = to.y - from.y;
        float z = to.z - from.z;
        point.sub(from, into);
        float along = into.dot(x, y, z) / (x * x + y * y + z * z + TINY);
        along = along < 0 ? 0 : along > 1 ? 1 : along;
        return into.sub(x * along, y * along, z * along);
    }
}
