package dev.kumite.assets.internal.look;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.internal.look.Limb;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A part of an animation. Sampling allocates. */
final class Excerpt implements Animation {
    private static final int FLOOR_SAMPLES = 15;

    private final Animation whole;
    private final Rig rig;
    private final float from;
    private final float to;

    /** Along the standard axes: where the pelvis starts and ends on the floor, and the turn that faces it ahead. */
    private final Vector3f start = new Vector3f();

    private final Vector3f end = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    Excerpt(Animation whole, Rig rig, float from, float to) {
        this.whole = whole;
        this.rig = rig;
        this.from = from;
        this.to = to;
    }

    /** Takes out the performer's travel, since the match moves the fighter, and aims the blow, or else the hips, ahead. */
    Excerpt onTheSpot(float contactSeconds, @Nullable Limb limb) {
        float hover = hover();
        start.set(find(Bone.PELVIS, from)).y = hover;
        end.set(find(Bone.PELVIS, to)).y = hover;
        float at = from + contactSeconds;
        Vector3f ahead = limb == null || limb == Limb.BODY
                ? find(Bone.THIGH_L, from).sub(find(Bone.THIGH_R, from)).cross(0, 1, 0)
                : find(limb.bone(), at).sub(find(Bone.PELVIS, at));
        turn.rotationY((float) -Math.atan2(ahead.x, ahead.z));
        return this;
    }

    /** Returns how far above the floor the lower foot mostly is, as few captures have their floor at 0. */
    private float hover() {
        float[] heights = new float[FLOOR_SAMPLES];
        for (int i = 0; i < FLOOR_SAMPLES; i++) {
            float at = from + duration() * i / (FLOOR_SAMPLES - 1);
            heights[i] = Math.min(find(Bone.FOOT_L, at).y, find(Bone.FOOT_R, at).y);
        }
        Arrays.sort(heights);
        Vector3f standing = new ModelPose(skeleton()).position(rig.joint(Bone.FOOT_L), new Vector3f());
        return heights[FLOOR_SAMPLES / 3] - rig.toStandard().transform(standing).y;
    }

    @Override
    public Skeleton skeleton() {
        return whole.skeleton();
    }

    @Override
    public float duration() {
        return to - from;
    }

    @Override
    public void sample(float seconds, Pose into) {
        float share = to > from ? Math.max(0, Math.min(1, seconds / duration())) : 0;
        whole.sample(from + share * duration(), into);
        int pelvis = rig.joint(Bone.PELVIS);
        ModelPose joints = new ModelPose(skeleton()).update(into);
        Vector3f place = rig.toStandard().transform(joints.position(pelvis, new Vector3f()));
        turn.transform(place.sub(start.lerp(end, share, new Vector3f())));
        var ik = new Ik(into, joints);
        ik.place(pelvis, rig.toStandard().transformInverse(place));
        ik.rotate(
                pelvis, new Quaternionf(rig.toStandard()).conjugate().mul(turn).mul(rig.toStandard()));
    }

    private Vector3f find(Bone bone, float seconds) {
        Pose pose = skeleton().newPose();
        whole.sample(seconds, pose);
        return rig.toStandard()
                .transform(new ModelPose(skeleton()).update(pose).position(rig.joint(bone), new Vector3f()));
    }
}
