package dev.kumite.anim.internal.keys;

/**
 * One thing that a {@link KeyPose} sets. A place is three numbers: ahead, up, and to the body's right, in centimetres of
 * the base body. Angles are in degrees.
 */
public enum Dial {
    /** The pelvis, from the floor under the body. Straight legs put it 98 up. */
    HIPS(0, 97, 0),
    /** The wrist, from its own shoulder. An arm is 57 long. */
    LEFT_HAND(4, -54, -6),
    RIGHT_HAND(4, -54, 6),
    /** The sole under the ankle, from the floor under the body. A leg is 86 long. */
    LEFT_FOOT(0, 0, -12),
    RIGHT_FOOT(0, 0, 12),
    /** How far the left hip is turned ahead of the right. */
    TURN(0),
    /** How far the left shoulder is turned ahead of the right. */
    TWIST(0),
    /** How far the spine tips forward. */
    LEAN(0),
    /** How far the spine tips to the right. */
    TILT(0),
    /** How far the head tips forward. */
    NOD(0),
    /** How far the head turns to the right. */
    GAZE(0),
    /** Turns the whole body to its right, about the place where it stands. */
    SPIN(0),
    /** Turns the whole body head first, about its hips. */
    FLIP(0),
    /** How far the elbow is raised outward. */
    LEFT_ELBOW(10),
    RIGHT_ELBOW(10),
    /** How far the knee and the toes are turned outward. */
    LEFT_KNEE(5),
    RIGHT_KNEE(5),
    /** How far the hand is bent back. */
    LEFT_WRIST(0),
    RIGHT_WRIST(0),
    /** How far a lifted foot points. Below 0, the heel leads. */
    LEFT_TOES(25),
    RIGHT_TOES(25),
    /** How far the heel is raised, about the ball of the foot. Below 0 the toes are, about the heel. */
    LEFT_HEEL(0),
    RIGHT_HEEL(0),
    /** From 0 for an open hand to 1 for a fist. */
    LEFT_FIST(1),
    RIGHT_FIST(1);

    final float x;
    final float y;
    final float z;
    private final boolean place;

    Dial(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
        place = true;
    }

    Dial(float amount) {
        x = amount;
        y = 0;
        z = 0;
        place = false;
    }

    /** Returns where its three numbers lie in a pose's array. */
    @SuppressWarnings("EnumOrdinal") // The array is never stored.
    int offset() {
        return 3 * ordinal();
    }

    /** Returns the same dial on the other side of the body, or this one if it has no side. */
    Dial opposite() {
        String name = name();
        return valueOf(name.startsWith("LEFT_") ? name.replace("LEFT_", "RIGHT_") : name.replace("RIGHT_", "LEFT_"));
    }

    /** Returns whether its number changes sign in a mirror. */
    boolean isHanded() {
        return this == TURN || this == TWIST || this == TILT || this == GAZE || this == SPIN;
    }

    /** Returns whether it is a place, and not one number. */
    public boolean isPlace() {
        return place;
    }
}
