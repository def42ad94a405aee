package dev.kumite.anim.cloth;

import org.joml.Matrix3fc;
import org.joml.Vector3f;

/**
 * The particles, moved by position-based dynamics. Each piece is carried along with its pins and feels their motion only
 * through {@link Pulls}, so that no jump of the body can tear it.
 */
final class Simulation {
    static final int STEPS_A_SECOND = 120;
    static final float STEP_SECONDS = 1f / STEPS_A_SECOND;

    private static final int PASSES = 2;
    private static final float FASTEST_METRES_A_SECOND = 6;

    /** Where the animated shape swings round its pins faster than this, it takes the particles with it. */
    private static final float FASTEST_SWING_METRES_A_SECOND = 8;

    /** The share of the speed that the body knocks into a particle that the particle does not keep. */
    private static final float CUSHION = 0.6f;

    private static final float FRICTION = 0.12f;

    private static final int FLUTTER_STEPS = 26;
    private static final float FLUTTER_WAVES_A_METRE = 2.2f;
    private static final float FLUTTER_SHARE = 1.1f;

    final Vector3f[] points;

    /** Against the pins, in metres a second. */
    final Vector3f[] velocities;

    private final Weave weave;
    private final Collider collider;
    private final Vector3f[] starts;

    /** How far the last step had to push each particle to clear the body. */
    private final Vector3f[] pushes;

    private final Vector3f carry = new Vector3f();
    private final Vector3f swing = new Vector3f();

    private int flutterStep;

    Simulation(Weave weave, Collider collider) {
        this.weave = weave;
        this.collider = collider;
        points = Points.of(weave.particles.length);
        velocities = Points.of(points.length);
        starts = Points.of(points.length);
        pushes = Points.of(points.length);
    }

    /** Begins again from a shape, at rest. */
    void start(Vector3f[] shape) {
        Points.copy(shape, points);
        flutterStep = 0;
        for (int i = 0; i < points.length; i++) {
            velocities[i].zero();
            pushes[i].zero();
        }
    }

    void step(Stance from, Stance to, Pulls pulls) {
        flutterStep = (flutterStep + 1) % FLUTTER_STEPS;
        for (int p = 0; p < weave.pieces.length; p++) {
            fly(p, from, to, pulls);
        }
        for (Link bend : weave.bends) {
            bend.solve(points, 1);
        }
        for (int pass = 0; pass < PASSES; pass++) {
            for (Link thread : weave.threads) {
                thread.solve(points, 1);
            }
        }
        Points.copy(points, pushes);
        collider.resolve(points, to);
        for (int i = 0; i < points.length; i++) {
            points[i].sub(pushes[i], pushes[i]);
            points[i].sub(starts[i], velocities[i]).fma(-CUSHION, pushes[i]).mul(STEPS_A_SECOND);
            Points.limit(velocities[i], FASTEST_METRES_A_SECOND);
        }
    }

    /** Moves the particles by as much as the animation has moved their joints, without their feeling it. */
    void shift(Stance from, Stance to) {
        for (int i = 0; i < points.length; i++) {
            points[i].add(to.targets[i]).sub(from.targets[i]);
        }
    }

    void turn(Matrix3fc turn) {
        for (int i = 0; i < points.length; i++) {
            points[i].mul(turn);
            velocities[i].mul(turn);
            pushes[i].mul(turn);
        }
    }

    /** Moves a piece's particles as if nothing joined them. */
    private void fly(int p, Stance from, Stance to, Pulls pulls) {
        Piece piece = weave.pieces[p];
        float spring = piece.fabric().spring() * STEP_SECONDS;
        Vector3f air = pulls.velocities[p];
        float airSpeed = (float) Math.sqrt(air.x * air.x + air.z * air.z);
        float flutter = FLUTTER_SHARE * piece.fabric().drag() * piece.fabric().airRate() * airSpeed * STEP_SECONDS;
        to.anchors[p].sub(from.anchors[p], carry);
        for (int i = piece.first(); i < piece.end(); i++) {
            Particle particle = weave.particles[i];
            Vector3f point = points[i];
            Vector3f target = to.targets[i];
            if (particle.isPin()) {
                starts[i].set(point.set(target));
                continue;
            }
            point.add(target.sub(from.targets[i], swing));
            point.sub(Points.limit(swing.sub(carry), FASTEST_SWING_METRES_A_SECOND * STEP_SECONDS));
            starts[i].set(point);
            velocities[i]
                    .mul(piece.kept())
                    .fma(STEP_SECONDS, pulls.accelerations[p])
                    .fma(spring, target.sub(point, swing))
                    .add(0, ripple(particle.reach() + p) * flutter, 0);
            rub(velocities[i], pushes[i]);
            Points.tether(point.fma(STEP_SECONDS, velocities[i]), target, particle.leash());
        }
    }

    /** Slows a particle along the surface that it lies on, so that a braid does not slide off a back. */
    private void rub(Vector3f velocity, Vector3f push) {
        float squared = push.lengthSquared();
        if (squared > Points.TINY) {
            velocity.fma(-velocity.dot(push) / squared, push, swing);
            velocity.sub(Points.limit(swing, FRICTION * STEPS_A_SECOND * (float) Math.sqrt(squared)));
        }
    }

    /** Returns a wave from -1 to 1 that runs down a strand. */
    private float ripple(float metres) {
        float phase = 1 + metres * FLUTTER_WAVES_A_METRE - (float) flutterStep / FLUTTER_STEPS;
        return 4 * Math.abs(phase - (int) phase - 0.5f) - 1;
    }
}
