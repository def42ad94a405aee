package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.mix;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Skin;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Stretches what was shaped round the base body, in centimetres, to another body, in metres. */
final class Fit {
    private static final float METRES = 0.01f;

    /** Heads are a little larger than life, so that a face reads across a stage. */
    private static final float HEAD_SIZE = 1.19f;

    private static final float HEAD_HEIGHT = 0.93f;
    private static final float HEAD_RISE_METRES = 0.008f;
    private static final float HAND_SIZE = 1.12f;

    private final Rig rig;
    private final Skin skin;
    private final ModelPose base = new ModelPose(Binding.BASE);
    private final ModelPose own;
    private final Matrix4x3f[] stretches;

    Fit(Rig rig, Build build) {
        this.rig = rig;
        Skeleton skeleton = rig.skeleton();
        skin = Skin.atRest(skeleton);
        own = new ModelPose(skeleton);
        stretches = new Matrix4x3f[skeleton.jointCount()];
        float shoulders = ratio(Bone.UPPERARM_L, Bone.UPPERARM_R);
        float hips = ratio(Bone.THIGH_L, Bone.THIGH_R);
        float trunk = ratio(Bone.PELVIS, Bone.NECK_01);
        float depth = mix(shoulders, hips, 0.3f);
        stretch(Bone.PELVIS, hips, trunk, mix(depth, hips, 0.5f));
        stretch(Bone.SPINE_01, Math.min(hips, depth), trunk, depth);
        stretch(Bone.SPINE_02, Math.min(shoulders, depth), trunk, depth);
        stretch(Bone.SPINE_03, shoulders, trunk, depth);
        stretch(Bone.NECK_01, shoulders, trunk, shoulders);
        float head = HEAD_SIZE * build.head() * (float) Math.sqrt(trunk);
        stretch(Bone.HEAD, head, head * HEAD_HEIGHT, head);
        stretches[rig.joint(Bone.HEAD)].translate(0, HEAD_RISE_METRES, 0);
        float arm = ratio(Bone.UPPERARM_L, Bone.HAND_L);
        float armGirth = shoulders * build.arms();
        float handGirth = HAND_SIZE * mix(arm, armGirth, 0.6f);
        stretchPair(Bone.UPPERARM_L, Bone.UPPERARM_R, arm, armGirth, armGirth);
        stretchPair(Bone.LOWERARM_L, Bone.LOWERARM_R, arm, armGirth, armGirth);
        stretchPair(Bone.HAND_L, Bone.HAND_R, arm, handGirth, handGirth);
        float leg = ratio(Bone.THIGH_L, Bone.FOOT_L);
        float legGirth = hips * build.legs();
        stretchPair(Bone.THIGH_L, Bone.THIGH_R, legGirth, leg, legGirth);
        stretchPair(Bone.CALF_L, Bone.CALF_R, legGirth, leg, legGirth);
        stretchPair(Bone.FOOT_L, Bone.FOOT_R, legGirth, leg, mix(leg, legGirth, 0.5f));
        for (int joint = 0; joint < stretches.length; joint++) {
            if (stretches[joint] == null) {
                stretches[joint] = joint == 0 ? new Matrix4x3f() : stretches[skeleton.parent(joint)];
            }
        }
    }

    Skin skin() {
        return skin;
    }

    /** Returns where a point goes, given the joints that move it. */
    Vector3f place(Vector3fc point, int[] joints, float[] weights) {
        var sum = new Vector3f();
        var moved = new Vector3f();
        for (int i = 0; i < joints.length; i++) {
            sum.fma(weights[i], stretches[joints[i]].transformPosition(point.mul(METRES, moved)));
        }
        return sum;
    }

    private float ratio(Bone from, Bone to) {
        return at(own, from).distance(at(own, to)) / at(base, from).distance(at(base, to));
    }

    private Vector3f at(ModelPose pose, Bone bone) {
        return pose.position(rig.joint(bone), new Vector3f());
    }

    private void stretchPair(Bone left, Bone right, float x, float y, float z) {
        stretch(left, x, y, z);
        stretch(right, x, y, z);
    }

    private void stretch(Bone bone, float x, float y, float z) {
        stretches[rig.joint(bone)] = new Matrix4x3f()
                .translation(at(own, bone))
                .scale(x, y, z)
                .translate(at(base, bone).negate());
    }
}
