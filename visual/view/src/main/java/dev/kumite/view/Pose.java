package dev.kumite.view;

import org.joml.Vector3f;

/**
 * Where the ends of a body are, for a figure 175 cm tall that faces along x. The rest follows by IK. Hands are measured
 * from the base of the neck, so that one guard suits any posture. The lead side is the one away from the camera.
 */
final class Pose {
    static final float HEIGHT = 175;
    static final float ANKLE = 7;
    static final float SPINE = 50;
    static final float ARM = 60;
    static final float LEG = 87;

    private static final float SHOULDER = 18;
    private static final float HIP = 9.5f;

    final Vector3f hips = new Vector3f();
    private final Vector3f[] hands = {new Vector3f(), new Vector3f()};
    private final Vector3f[] feet = {new Vector3f(), new Vector3f()};

    /** Degrees by which the spine tips forward. */
    float lean;

    /** Degrees by which the lead shoulder is turned ahead of the other. */
    float twist;

    /** A side of the body. */
    enum Side {
        LEAD(0, -1),
        REAR(1, 1);

        final int index;

        /** The sign of z on this side. */
        final int outward;

        Side(int index, int outward) {
            this.index = index;
            this.outward = outward;
        }

        Side other() {
            return this == LEAD ? REAR : LEAD;
        }
    }

    Vector3f hand(Side side) {
        return hands[side.index];
    }

    Vector3f foot(Side side) {
        return feet[side.index];
    }

    Pose trunk(float hipsX, float hipsY, float lean, float twist) {
        hips.set(hipsX, hipsY, 0);
        this.lean = lean;
        this.twist = twist;
        return this;
    }

    Pose hands(float leadX, float leadY, float rearX, float rearY) {
        hand(Side.LEAD).set(leadX, leadY, -11);
        hand(Side.REAR).set(rearX, rearY, 17);
        return this;
    }

    Pose feet(float leadX, float leadY, float rearX, float rearY) {
        foot(Side.LEAD).set(leadX, leadY, -10);
        foot(Side.REAR).set(rearX, rearY, 12);
        return this;
    }

    Pose set(Pose other) {
        return toward(other, 1);
    }

    /** Moves this share of the way to another pose. */
    Pose toward(Pose other, float share) {
        hips.lerp(other.hips, share);
        for (int i = 0; i < 2; i++) {
            hands[i].lerp(other.hands[i], share);
            feet[i].lerp(other.feet[i], share);
        }
        lean = Ease.between(lean, other.lean, share);
        twist = Ease.between(twist, other.twist, share);
        return this;
    }

    /** Finds the point at this height up the spine. */
    Vector3f spine(float height, Vector3f into) {
        float angle = Ease.radians(lean);
        return into.set(hips).add(Ease.sin(angle) * height, Ease.cos(angle) * height, 0);
    }

    Vector3f shoulder(Side side, Vector3f into) {
        return aside(spine(SPINE - 5, into), side.outward * SHOULDER, twist);
    }

    Vector3f hip(Side side, Vector3f into) {
        return aside(into.set(hips), side.outward * HIP, twist / 2);
    }

    private Vector3f aside(Vector3f point, float distance, float degrees) {
        float ahead = -distance * Ease.sin(Ease.radians(degrees));
        float tip = Ease.radians(lean);
        return point.add(ahead * Ease.cos(tip), -ahead * Ease.sin(tip), distance * Ease.cos(Ease.radians(degrees)));
    }
}
