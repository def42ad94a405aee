package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Tips the trunk into a change of speed, which no clip can know of beforehand. */
final class Lean {
    /** For each metre a second that is gained in a second. */
    private static final float RADIANS = 0.03f;

    private static final float MAX_FORWARD = 0.28f;
    private static final float MAX_BACK = 0.14f;
    private static final float LAG_SECONDS = 0.08f;

    private final int joint;
    private final Vector3fc axis;
    private final Quaternionf rotation = new Quaternionf();
    private float radians;

    Lean(Stature stature) {
        Bone bone = stature.rig.joint(Bone.SPINE_01) == Skeleton.NONE ? Bone.HEAD : Bone.SPINE_01;
        joint = stature.rig.joint(bone);
        axis = stature.into(bone).transformDirection(new Vector3f(1, 0, 0)).normalize();
    }

    void snap() {
        radians = 0;
    }

    void tip(float seconds, Course course, Pose pose) {
        float wanted = Math.max(-MAX_BACK, Math.min(MAX_FORWARD, RADIANS * course.acceleration));
        radians += (wanted - radians) * Amounts.share(seconds, LAG_SECONDS);
        pose.setRotation(joint, pose.rotation(joint, rotation).rotateAxis(radians, axis));
    }
}
