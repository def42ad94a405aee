package dev.kumite.anim.cloth;

import static dev.kumite.anim.cloth.Pulls.GRAVITY;

import dev.kumite.anim.ModelPose;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * What is baked from the simulation: the shape in which each piece comes to rest under each of a lattice of steady pulls,
 * and how quickly it swings. All is along the axes of the model at rest. Nothing changes it once it is made.
 */
final class Drapes {
    /** The lattice is a cube with no pull at its middle, and one as strong as gravity toward each other node. */
    private static final int SIDE = 3;

    private static final int SETTLING_STEPS = Simulation.STEPS_A_SECOND;

    /** The share of its speed that a particle keeps over a step while it settles, on top of its own damping. */
    private static final float SETTLING = 0.95f;

    private static final float NUDGE = 0.2f * GRAVITY;
    private static final float QUICKEST_SPRING = 1600;

    /** For each piece, the square of its frequency in radians a second. */
    final float[] springs;

    /** For each piece, the turn from the model at rest to the joint of its first pin, undone. */
    final Matrix3f[] inverseRests;

    /** For each pull, how far each particle comes to lie from where the animation puts it. */
    private final Vector3f[][] shapes = new Vector3f[SIDE * SIDE * SIDE][];

    Drapes(Weave weave) {
        Stance rest = weave.atRest();
        for (int node = 0; node < shapes.length; node++) {
            var pull = new Vector3f(node % SIDE - 1, node / SIDE % SIDE - 1, node / (SIDE * SIDE) - 1);
            shapes[node] = settle(weave, rest, Points.limit(pull, 1).mul(GRAVITY));
        }
        springs = measureSprings(weave);
        var pose = new ModelPose(weave.skeleton);
        inverseRests = Stream.of(weave.pieces)
                .map(piece -> pose.transform(weave.particles[piece.first()].joint(), new Matrix4x3f()))
                .map(joint -> new Matrix3f().set(joint).invert())
                .toArray(Matrix3f[]::new);
    }

    /** Reads a piece's shape under a pull, which it uses up. Allocates nothing. */
    void read(Piece piece, Vector3f pull, Vector3f[] into) {
        float strength = Math.min(1, pull.length() / GRAVITY);
        pull.mul(strength / (Math.abs(pull.get(pull.maxComponent())) + Points.TINY));
        for (int i = piece.first(); i < piece.end(); i++) {
            into[i].zero();
        }
        // From the middle of the lattice, a step along each axis in turn, the strongest first, gives the four corners
        // of the tetrahedron that the pull lies in.
        int node = shapes.length / 2;
        float left = 1;
        for (int corner = 0; corner < 4; corner++) {
            int axis = pull.maxComponent();
            float along = pull.get(axis);
            float weight = left - Math.abs(along);
            for (int i = piece.first(); i < piece.end() && weight > 0; i++) {
                into[i].fma(weight, shapes[node][i]);
            }
            left = Math.abs(along);
            node += (int) Math.signum(along) * (axis == 0 ? 1 : axis == 1 ? SIDE : SIDE * SIDE);
            pull.setComponent(axis, 0);
        }
    }

    private static Vector3f[] settle(Weave weave, Stance body, Vector3f pull) {
        var simulation = new Simulation(weave, new Collider(weave));
        var pulls = new Pulls(weave);
        pulls.hold(pull.x, pull.y, pull.z);
        simulation.start(body.targets);
        for (int step = 0; step < SETTLING_STEPS; step++) {
            simulation.step(body, body, pulls);
            for (Vector3f velocity : simulation.velocities) {
                velocity.mul(SETTLING);
            }
        }
        for (int i = 0; i < body.targets.length; i++) {
            simulation.points[i].sub(body.targets[i]);
        }
        return simulation.points;
    }

    /** A piece that gives way further to a small pull swings more slowly, which is Rayleigh's way to find a frequency. */
    private static float[] measureSprings(Weave weave) {
        Stance bodiless = weave.atRest();
        for (int c = 0; c < weave.capsules.length; c++) {
            bodiless.tos[c].set(bodiless.froms[c].set(Stance.FURTHEST_METRES));
        }
        Vector3f[] hanging = settle(weave, bodiless, new Vector3f(0, -GRAVITY, 0));
        Vector3f[] sideways = settle(weave, bodiless, new Vector3f(NUDGE, -GRAVITY, 0));
        Vector3f[] forward = settle(weave, bodiless, new Vector3f(0, -GRAVITY, NUDGE));
        var found = new float[weave.pieces.length];
        for (int p = 0; p < found.length; p++) {
            float work = 0;
            float squares = Points.TINY;
            for (int i = weave.pieces[p].first(); i < weave.pieces[p].end(); i++) {
                work += NUDGE * (sideways[i].x - hanging[i].x + forward[i].z - hanging[i].z);
                squares += sideways[i].distanceSquared(hanging[i]) + forward[i].distanceSquared(hanging[i]);
            }
            found[p] = work > 0 ? Math.min(QUICKEST_SPRING, work / squares) : QUICKEST_SPRING;
        }
        return found;
    }
}
