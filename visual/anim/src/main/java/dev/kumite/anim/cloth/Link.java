package dev.kumite.anim.cloth;

import org.joml.Vector3f;

/**
 * A thread between two particles, which never lets them further apart than its length.
 *
 * @param share how much of a correction falls to the first particle: none for a pin, and all if the other is one
 * @param firmness how much of a shortfall in length it makes good at a time
 */
record Link(int one, int other, float length, float share, float firmness) {
    /** Returns whether it is over so many times its length. */
    boolean isOver(Vector3f[] points, float times) {
        float most = length * times;
        return points[one].distanceSquared(points[other]) > most * most;
    }

    /** Brings it toward so many times its length. */
    void solve(Vector3f[] points, float times) {
        Vector3f a = points[one];
        Vector3f b = points[other];
        float x = b.x - a.x;
        float y = b.y - a.y;
        float z = b.z - a.z;
        float excess = 1 - length * times / (float) Math.sqrt(x * x + y * y + z * z + Points.TINY);
        excess *= excess < 0 ? firmness : 1;
        float near = excess * share;
        float far = excess - near;
        a.add(x * near, y * near, z * near);
        b.sub(x * far, y * far, z * far);
    }
}
