package dev.kumite.anim.cloth;

import static dev.kumite.anim.cloth.Simulation.STEP_SECONDS;

import org.joml.Vector3f;

/**
 * What each piece feels: its weight, the air, and the body starting and stopping. A fighter reaches full speed in one
 * tick, which no cloth would survive, so a piece feels a speed that follows the true one within limits.
 */
final class Pulls {
    static final float GRAVITY = 9.81f;

    private static final float FASTEST_METRES_A_SECOND = 10;
    private static final float HARDEST_ACCELERATION = 7 * GRAVITY;

    /** Each piece's acceleration, in metres a second squared. */
    final Vector3f[] accelerations;

    /** Each piece's velocity through the air, in metres a second. */
    final Vector3f[] velocities;

    private final Piece[] pieces;
    private final Vector3f change = new Vector3f();

    Pulls(Weave weave) {
        pieces = weave.pieces;
        accelerations = Points.of(pieces.length);
        velocities = Points.of(pieces.length);
    }

    /** Holds every piece still, under one steady pull. */
    void hold(float x, float y, float z) {
        for (int p = 0; p < pieces.length; p++) {
            velocities[p].zero();
            accelerations[p].set(x, y, z);
        }
    }

    /** Follows the body over a step, in which its origin travels at a velocity. */
    void step(Stance from, Stance to, Vector3f travel) {
        for (int p = 0; p < pieces.length; p++) {
            Fabric fabric = pieces[p].fabric();
            to.anchors[p].sub(from.anchors[p], change).div(STEP_SECONDS).add(travel);
            Points.limit(change, FASTEST_METRES_A_SECOND).sub(velocities[p]);
            velocities[p].add(Points.limit(change, HARDEST_ACCELERATION * STEP_SECONDS));
            accelerations[p]
                    .set(0, -GRAVITY, 0)
                    .fma(-fabric.inertia() / STEP_SECONDS, change)
                    .fma(-fabric.airRate(), velocities[p]);
        }
    }
}
