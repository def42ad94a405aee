package dev.kumite.anim.cloth;

import static dev.kumite.anim.cloth.Simulation.STEP_SECONDS;

import dev.kumite.anim.ModelPose;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Plays the baked level. Each piece is one pendulum, whose lean picks a shape from {@link Drapes}. */
final class Sway {
    /** How long a dent takes to shrink to 1/e of its depth once the body has left it. */
    private static final float DENT_SECONDS = 0.15f;

    /** The share of its speed over a step that a piece does not lose to folding and rubbing, which a pendulum lacks. */
    private static final float UNFOLDED = 0.97f;

    private final Weave weave;
    private final Collider collider;
    private final Drapes drapes;

    /** The steady pull under which each piece would have the shape that it has now. */
    private final Vector3f[] leans;

    private final Vector3f[] rates;

    /** How far the body holds each particle from its baked place. Keeping it stops cloth from jumping across a leg. */
    private final Vector3f[] dents;

    private float dentKept;
    private final Vector3f pull = new Vector3f();
    private final Matrix4x3f joint = new Matrix4x3f();
    private final Matrix3f fromRest = new Matrix3f();

    Sway(Cloth cloth, Collider collider) {
        this.collider = collider;
        weave = cloth.weave;
        drapes = cloth.drapes;
        leans = Points.of(weave.pieces.length);
        rates = Points.of(leans.length);
        dents = Points.of(weave.particles.length);
    }

    void start(Pulls pulls) {
        dentKept = 0;
        Points.copy(pulls.accelerations, leans);
        for (Vector3f rate : rates) {
            rate.zero();
        }
    }

    void step(Pulls pulls) {
        dentKept *= 1 - STEP_SECONDS / DENT_SECONDS;
        for (int p = 0; p < leans.length; p++) {
            Piece piece = weave.pieces[p];

            rates[p].mul(piece.kept() * UNFOLDED).fma(drapes.springs[p] * STEP_SECONDS, pulls.accelerations[p]);
            leans[p].fma(STEP_SECONDS, rates[p], pull);
            pull.mul(Pulls.GRAVITY / (float) Math.sqrt(pull.lengthSquared() + Points.TINY));
            pull.sub(leans[p], rates[p]).div(STEP_SECONDS);
            leans[p].set(pull);
        }
    }

    void turn(Matrix3fc turn) {
        for (Vector3f dent : dents) {
            dent.mul(turn);
        }
        for (int p = 0; p < leans.length; p++) {
            leans[p].mul(turn);
            rates[p].mul(turn);
        }
    }

    /** Reads where the particles are, some seconds after the last step. */
    void read(ModelPose pose, Matrix3fc axes, Stance body, float seconds, Vector3f[] into) {
        for (int p = 0; p < leans.length; p++) {
            Piece piece = weave.pieces[p];
            pose.transform(weave.particles[piece.first()].joint(), joint);
            fromRest.set(joint).mul(drapes.inverseRests[p]).mulLocal(axes).scale(1 / weave.metresAUnit);
            if (!(Math.abs(fromRest.determinant()) < Stance.FURTHEST_METRES)) {
                fromRest.zero();
            }
            drapes.read(piece, pull.set(leans[p]).fma(seconds, rates[p]).mulTranspose(fromRest), into);
            for (int i = piece.first(); i < piece.end(); i++) {
                into[i].mul(fromRest).add(body.targets[i]);
            }
        }
        dent(into, body);
    }

    private void dent(Vector3f[] into, Stance body) {
        for (int i = 0; i < into.length; i++) {
            pull.set(into[i]);
            into[i].fma(dentKept, dents[i]);
            dents[i].set(pull);
        }
        collider.resolve(into, body);
        for (int i = 0; i < into.length; i++) {
            into[i].sub(dents[i], dents[i]);
        }
        dentKept = 1;
    }
}
