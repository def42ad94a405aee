package dev.kumite.view;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Inverse kinematics for an arm or a leg whose two bones are equally long. */
final class TwoBone {
    private TwoBone() {}

    /**
     * Finds the elbow or knee. A limb whose end is out of reach is straight, and so stretches.
     *
     * @param bend holds the way that the joint should point, and receives the joint
     */
    static void solve(Vector3fc root, Vector3fc end, float length, Vector3f bend) {
        float x = end.x() - root.x();
        float y = end.y() - root.y();
        float z = end.z() - root.z();
        float spanSquared = x * x + y * y + z * z;
        if (spanSquared > 0) {
            float along = bend.dot(x, y, z) / spanSquared;
            bend.sub(x * along, y * along, z * along);
        }
        float out = (float) Math.sqrt(Math.max(0, length * length - spanSquared)) / 2;
        bend.mul(out / Math.max(bend.length(), 1e-6f)).add(root).add(x / 2, y / 2, z / 2);
    }
}
