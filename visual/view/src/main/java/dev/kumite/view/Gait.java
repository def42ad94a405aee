package dev.kumite.view;

import dev.kumite.anim.rig.Side;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.view.internal.look.Take.Cycle;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Steps the feet in whichever direction a body goes, so that the one on the floor stays where it was put. */
final class Gait {
    /** A walk begins with the feet a little further apart than usual, as a stance has them. */
    private static final float FIRST_PHASE = 0.08f;

    /** Feet that skim the floor in a rush are lifted by this share of the speed, up to a limit. */
    private static final float SKIM_SHARE = 0.5f;

    private static final float MAX_SKIM_CM = 3;

    private Gait() {}

    /** Returns how far through its stride a body is, from 0 to 1. */
    static float phase(Body body, Cycle cycle, Vector3fc velocity) {
        // A move's speed changes as it goes, so its stride follows the ground and not the clock.
        float travelled = cycle.loops()
                ? body.statusTicks() * speed(velocity)
                : Math.signum(velocity.x())
                        * Ease.centimetres(
                                Fixed.times(body.x(), body.headingX()) + Fixed.times(body.z(), body.headingZ()));
        return fraction(FIRST_PHASE + travelled / cycle.strideCm());
    }

    /** Moves an ankle from its place in the clip. */
    static void step(Cycle cycle, float phase, Side side, Vector3fc velocity, Vector3f ankle) {
        float speed = speed(velocity);
        boolean leads = (side == Side.LEFT) == (velocity.x() - 0.5f * velocity.z() > 0);
        float own = 2 * fraction(phase + (leads ? 0.25f : 0.75f));
        boolean swings = own < 1;
        float ahead = (swings ? Ease.smooth(own) - 0.5f : 1.5f - own) * cycle.strideCm() / 2;
        float lift = swings ? Ease.sin(own * Ease.TURN / 2) * cycle.liftCm() : 0;
        ankle.add(ahead * velocity.x() / speed, lift, ahead * velocity.z() / speed);
    }

    /** Returns how far off the floor the feet must be while a move carries the body along without stepping. */
    static float skim(Vector3fc velocity) {
        return Math.min(MAX_SKIM_CM, speed(velocity) * SKIM_SHARE);
    }

    static float speed(Vector3fc velocity) {
        return Vector3f.length(velocity.x(), 0, velocity.z());
    }

    private static float fraction(float value) {
        return value - (float) Math.floor(value);
    }
}
