package dev.kumite.anim;

/** The loops under sampling and blending, over arrays that are laid out as a {@link Pose}'s values are. */
final class Mixing {
    private Mixing() {}

    /** The three arrays are read at one index, which is the shape that the JIT turns into vector instructions. */
    static void mix(float[] from, float[] to, float share, float[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = from[i] + (to[i] - from[i]) * share;
        }
    }

    /** Negates each quaternion that lies opposite its fellow. It stays the same rotation. */
    static void alignRotations(float[] q, float[] fellow, int joints) {
        for (int x = 0; x < joints; x++) {
            int y = x + joints;
            int z = y + joints;
            int w = z + joints;
            if (q[x] * fellow[x] + q[y] * fellow[y] + q[z] * fellow[z] + q[w] * fellow[w] < 0) {
                q[x] = -q[x];
                q[y] = -q[y];
                q[z] = -q[z];
                q[w] = -q[w];
            }
        }
    }

    /** Makes each quaternion as long as its fellow, so that the two count alike in a mix. */
    static void matchLengths(float[] q, float[] fellow, int joints) {
        for (int x = 0; x < joints; x++) {
            scale(q, x, joints, (float) Math.sqrt(lengthSquared(fellow, x, joints) / lengthSquared(q, x, joints)));
        }
    }

    static void normaliseRotations(float[] q, int joints) {
        for (int x = 0; x < joints; x++) {
            scale(q, x, joints, 1 / (float) Math.sqrt(lengthSquared(q, x, joints)));
        }
    }

    /** Turns each joint, about its own axes, by a share of the turn from a reference to a changed pose. */
    static void addRotations(float[] q, float[] changed, float[] reference, float share, int joints) {
        float[] c = changed;
        float[] r = reference;
        for (int x = 0; x < joints; x++) {
            int y = x + joints;
            int z = y + joints;
            int w = z + joints;
            float dot = r[w] * c[w] + r[x] * c[x] + r[y] * c[y] + r[z] * c[z];
            float signed = dot < 0 ? -share : share;
            float dx = signed * (r[w] * c[x] - r[x] * c[w] - r[y] * c[z] + r[z] * c[y]);
            float dy = signed * (r[w] * c[y] + r[x] * c[z] - r[y] * c[w] - r[z] * c[x]);
            float dz = signed * (r[w] * c[z] - r[x] * c[y] + r[y] * c[x] - r[z] * c[w]);
            float lengths = (float) Math.sqrt(lengthSquared(r, x, joints) * lengthSquared(c, x, joints));
            float dw = signed * dot + (1 - share) * lengths;
            float qx = q[x];
            float qy = q[y];
            float qz = q[z];
            float qw = q[w];
            q[x] = qw * dx + qx * dw + qy * dz - qz * dy;
            q[y] = qw * dy - qx * dz + qy * dw + qz * dx;
            q[z] = qw * dz + qx * dy - qy * dx + qz * dw;
            q[w] = qw * dw - qx * dx - qy * dy - qz * dz;
        }
        normaliseRotations(q, joints);
    }

    private static float lengthSquared(float[] q, int x, int joints) {
        int y = x + joints;
        int z = y + joints;
        int w = z + joints;
        return q[x] * q[x] + q[y] * q[y] + q[z] * q[z] + q[w] * q[w];
    }

    private static void scale(float[] q, int x, int joints, float factor) {
        q[x] *= factor;
        q[x + joints] *= factor;
        q[x + 2 * joints] *= factor;
        q[x + 3 * joints] *= factor;
    }
}
