package dev.kumite.view;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.internal.look.ModelLook;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A model measured in its fighter's own space: centimetres ahead, up, and to its right. */
final class Proportions {
    final float armCm;
    final float legCm;

    /** How high an ankle is when its foot is flat on the floor. */
    final float ankleCm;

    private final Rig rig;
    private final Matrix4x3f toOwn;
    private final Matrix4x3f toModel;

    Proportions(ModelLook look, float heightCm) {
        rig = look.acting().rig();
        toOwn = new Matrix4x3f()
                .rotateY(Ease.TURN / 4)
                .scale(heightCm / look.height())
                .rotate(rig.toStandard());
        toModel = toOwn.invert(new Matrix4x3f());
        var rest = new ModelPose(rig.skeleton());
        armCm = apart(rest, Bone.UPPERARM_L, Bone.LOWERARM_L) + apart(rest, Bone.LOWERARM_L, Bone.HAND_L);
        legCm = apart(rest, Bone.THIGH_L, Bone.CALF_L) + apart(rest, Bone.CALF_L, Bone.FOOT_L);
        ankleCm = find(rest, Bone.FOOT_L, new Vector3f()).y;
    }

    Matrix4x3fc toOwn() {
        return toOwn;
    }

    boolean has(Bone bone) {
        return rig.joint(bone) != Skeleton.NONE;
    }

    Vector3f find(ModelPose joints, Bone bone, Vector3f into) {
        return toOwn.transformPosition(joints.position(rig.joint(bone), into));
    }

    Vector3f toModel(Vector3fc own, Vector3f into) {
        return toModel.transformPosition(own, into);
    }

    private float apart(ModelPose joints, Bone one, Bone other) {
        return find(joints, one, new Vector3f()).distance(find(joints, other, new Vector3f()));
    }
}
