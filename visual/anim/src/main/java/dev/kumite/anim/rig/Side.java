package dev.kumite.anim.rig;

/** A side of the body, with its limbs. */
public enum Side {
    LEFT("_l", 1),
    RIGHT("_r", -1);

    final String suffix;
    private final int sign;

    Side(String suffix, int sign) {
        this.suffix = suffix;
        this.sign = sign;
    }

    /** Returns the sign of x on this side. */
    public int sign() {
        return sign;
    }

    /** Returns the other. */
    public Side other() {
        return this == LEFT ? RIGHT : LEFT;
    }

    /** Returns this side's one of a pair of bones. */
    public Bone of(Bone left, Bone right) {
        return this == LEFT ? left : right;
    }
}
