package dev.kumite.anim;

import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Each joint's transform in the model's own space. No method allocates. Not thread-safe. */
public final class ModelPose {
    /** Three rows of four, with the translation last in each. */
    private static final int FLOATS = 12;

    private final Skeleton skeleton;

    /** It begins with an identity matrix, which stands for the parent of every root and so saves a branch. */
    private final float[] m;

    /** Makes one at rest. */
    public ModelPose(Skeleton skeleton) {
        this.skeleton = skeleton;
        m = new float[FLOATS * (skeleton.jointCount() + 1)];
        m[0] = 1;
        m[5] = 1;
        m[10] = 1;
        update(skeleton.newPose());
    }

    /** Returns what it is a pose of. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Follows a pose. */
    public ModelPose update(Pose pose) {
        return update(pose, 0);
    }

    /** Follows a pose in which no joint before this one has changed since the last update. */
    public ModelPose update(Pose pose, int firstChanged) {
        pose.requireOf(skeleton);
        float[] v = pose.values;
        int n = pose.joints;
        int[] parents = skeleton.parents;
        for (int j = firstChanged; j < n; j++) {
            float x = v[j];
            float y = v[j + n];
            float z = v[j + 2 * n];
            float w = v[j + 3 * n];
            // Dividing by the squared length lets a sampled quaternion be a little short, with no square root.
            float k = 2 / (x * x + y * y + z * z + w * w);
            float xk = x * k;
            float yk = y * k;
            float zk = z * k;
            float sx = v[j + Pose.SCALE * n];
            float sy = v[j + (Pose.SCALE + 1) * n];
            float sz = v[j + (Pose.SCALE + 2) * n];
            float r00 = (1 - y * yk - z * zk) * sx;
            float r10 = (x * yk + w * zk) * sx;
            float r20 = (x * zk - w * yk) * sx;
            float r01 = (x * yk - w * zk) * sy;
            float r11 = (1 - x * xk - z * zk) * sy;
            float r21 = (y * zk + w * xk) * sy;
            float r02 = (x * zk + w * yk) * sz;
            float r12 = (y * zk - w * xk) * sz;
            float r22 = (1 - x * xk - y * yk) * sz;
            float tx = v[j + Pose.TRANSLATION * n];
            float ty = v[j + (Pose.TRANSLATION + 1) * n];
            float tz = v[j + (Pose.TRANSLATION + 2) * n];
            int parent = at(parents[j]);
            int own = at(j);
            for (int row = 0; row < FLOATS; row += 4) {
                float a = m[parent + row];
                float b = m[parent + row + 1];
                float c = m[parent + row + 2];
                float d = m[parent + row + 3];
                m[own + row] = a * r00 + b * r10 + c * r20;
                m[own + row + 1] = a * r01 + b * r11 + c * r21;
                m[own + row + 2] = a * r02 + b * r12 + c * r22;
                m[own + row + 3] = a * tx + b * ty + c * tz + d;
            }
        }
        return this;
    }

    /** Reads where a joint is. For {@link Skeleton#NONE}, this and the other readers give the model's own frame. */
    public Vector3f position(int joint, Vector3f into) {
        int i = at(joint);
        return into.set(m[i + 3], m[i + 7], m[i + 11]);
    }

    /** Reads a joint's whole transform. */
    public Matrix4x3f transform(int joint, Matrix4x3f into) {
        int i = at(joint);
        return into.set(
                m[i], m[i + 4], m[i + 8], m[i + 1], m[i + 5], m[i + 9], m[i + 2], m[i + 6], m[i + 10], m[i + 3],
                m[i + 7], m[i + 11]);
    }

    /** Returns the greatest distance between a joint here and the same joint there. */
    public float furthestFrom(ModelPose other) {
        float furthest = 0;
        for (int i = FLOATS; i < m.length; i += FLOATS) {
            furthest = Math.max(
                    furthest,
                    Vector3f.distance(m[i + 3], m[i + 7], m[i + 11], other.m[i + 3], other.m[i + 7], other.m[i + 11]));
        }
        return furthest;
    }

    private static int at(int joint) {
        return FLOATS * (joint + 1);
    }
}
