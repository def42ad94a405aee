package dev.kumite.anim.rig;

import java.util.Locale;

/** The main joints of a human shape. The fingers go by their names, such as {@code index_01_l}. More may be added. */
public enum Bone {
    PELVIS,
    SPINE_01,
    SPINE_02,
    SPINE_03,
    NECK_01,
    HEAD,
    CLAVICLE_L,
    UPPERARM_L,
    LOWERARM_L,
    HAND_L,
    CLAVICLE_R,
    UPPERARM_R,
    LOWERARM_R,
    HAND_R,
    THIGH_L,
    CALF_L,
    FOOT_L,
    BALL_L,
    THIGH_R,
    CALF_R,
    FOOT_R,
    BALL_R;

    private final String jointName = name().toLowerCase(Locale.ROOT);

    /** Returns its name in the built-in bodies, which is the Unreal mannequin's too. */
    public String jointName() {
        return jointName;
    }

    /** Returns whether every rig must have it: the pelvis, the head, and three joints of each limb. */
    public boolean isRequired() {
        return !jointName.matches("(spine|neck|clavicle|ball)_.*");
    }
}
