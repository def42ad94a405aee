package dev.kumite.anim.internal.keys;

import dev.kumite.anim.rig.Side;
import org.joml.Vector3f;

/**
 * How feet go through a cycle in which the left lands first. A planted foot moves exactly with the ground, and leaves and meets
 * it at the ground's speed. Immutable.
 *
 * @param planted is the share of the cycle that a foot is down: over a half for a walk, and under it for a run
 * @param liftCm is how high it swings
 * @param peak is the share of its swing at which it is highest
 * @param landDegrees is how far the heel is raised as it lands. Below 0, the toes are
 * @param restDegrees is the same while it bears the weight
 * @param pushDegrees is the same as it leaves
 * @param limp is how much less of the cycle the right foot is down. It is also lifted less, and lands flatter
 */
public record Steps(
        float planted, float liftCm, float peak, float landDegrees, float restDegrees, float pushDegrees, float limp) {
    /** The shares of its time on the floor by which a foot has settled, and from which it pushes off. */
    private static final float SETTLED = 0.22f;

    private static final float PUSHING = 0.42f;

    /** A foot is this high within this share of either end of its swing, so that it never skims the floor at speed. */
    private static final float CLEARANCE_CM = 1.4f;

    private static final float CLEARING = 0.12f;

    /** A limp of this much leaves a foot with half its lift. */
    private static final float HALVING_LIMP = 0.15f;

    /** Checks that each foot is both down and up for a time. */
    public Steps {
        if (!(limp >= 0 && planted > limp && planted < 1 && peak > 0 && peak < 1)) {
            throw new IllegalArgumentException("planted must be over limp and under 1, and peak between 0 and 1");
        }
    }

    KeyPose apply(KeyPose pose, float share, Phrase.Path path) {
        KeyPose left = foot(pose, Side.LEFT, share % 1, path);
        return foot(left, Side.RIGHT, (share + 0.5f - limp / 2) % 1, path);
    }

    private KeyPose foot(KeyPose pose, Side side, float sinceLanding, Phrase.Path path) {
        boolean left = side == Side.LEFT;
        float down = left ? planted : planted - limp;
        float vigour = left ? 1 : HALVING_LIMP / (HALVING_LIMP + limp);
        float swing = Math.max(0, (sinceLanding - down) / (1 - down));
        // A foot is where it would be had it stayed down since the body was over it, this share of the cycle ago.
        float ago = sinceLanding - down / 2 - Easing.SMOOTH.of(swing);
        float lift = lift(liftCm * vigour, swing);
        float heel = swing > 0 ? swung(swing) : rolled(sinceLanding / down);

        Dial foot = left ? Dial.LEFT_FOOT : Dial.RIGHT_FOOT;
        Dial knee = left ? Dial.LEFT_KNEE : Dial.RIGHT_KNEE;
        Vector3f place = pose.place(foot).rotateY(-path.turn(ago)).sub(path.travelled(ago));
        return pose.with(foot, place.add(0, lift, 0))
                .with(knee, pose.amount(knee) - side.sign() * path.curveDegrees() * ago)
                .with(left ? Dial.LEFT_HEEL : Dial.RIGHT_HEEL, heel > 0 ? heel : heel * vigour);
    }

    private float lift(float highestCm, float swing) {
        float clearance = Math.min(highestCm, CLEARANCE_CM);
        float skewed = swing * (1 - peak) / (swing * (1 - peak) + (1 - swing) * peak);
        return (highestCm - clearance) * (float) Math.sin(Math.PI * skewed)
                + clearance * Easing.OUT.of(Math.min(1, Math.min(swing, 1 - swing) / CLEARING));
    }

    /** The heel goes on rising for a moment after the push, and does not stop dead. */
    private float swung(float swing) {
        float followThrough = 2 * (pushDegrees - restDegrees) * swing * (float) Math.pow(1 - swing, 4);
        return between(pushDegrees, landDegrees, swing) + followThrough;
    }

    private float rolled(float share) {
        float push = Math.max(0, (share - PUSHING) / (1 - PUSHING));
        return between(landDegrees, restDegrees, Math.min(1, share / SETTLED))
                + (pushDegrees - restDegrees) * Easing.IN.of(push);
    }

    private static float between(float from, float to, float share) {
        return from + (to - from) * Easing.SMOOTH.of(share);
    }
}
