package dev.kumite.view.internal.look;

import dev.kumite.anim.rig.Bone;

/** What a clip strikes with. */
public enum Limb {
    LEFT_HAND(Bone.HAND_L),
    RIGHT_HAND(Bone.HAND_R),
    /** Both, keeping the distance between them. */
    HANDS(Bone.HAND_R),
    LEFT_FOOT(Bone.FOOT_L),
    RIGHT_FOOT(Bone.FOOT_R),
    FEET(Bone.FOOT_R),
    LEFT_ELBOW(Bone.LOWERARM_L),
    RIGHT_ELBOW(Bone.LOWERARM_R),
    LEFT_KNEE(Bone.CALF_L),
    RIGHT_KNEE(Bone.CALF_R),
    /** The left, which leads. */
    SHOULDER(Bone.UPPERARM_L),
    HEAD(Bone.HEAD),
    BODY(Bone.PELVIS);

    private final Bone bone;

    Limb(Bone bone) {
        this.bone = bone;
    }

    /** Returns the joint that is brought into the hit box. */
    public Bone bone() {
        return bone;
    }
}
