package dev.kumite.anim.cloth;

import static dev.kumite.anim.cloth.Simulation.STEP_SECONDS;

import dev.kumite.anim.ModelPose;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Plays the baked level. Each piece is one spring, which lags behind its pull and picks a shape from {@link Drapes}. */
final class Sway {
    private final Weave weave;
    private final Drapes drapes;

    /** The steady pull under which each piece would have the shape that it has now. */
    private final Vector3f[] leans;

    private final Vector3f[] rates;
    private final Vector3f pull = new Vector3f();
    private final Matrix4x3f joint = new Matrix4x3f();
    private final Matrix3f fromRest = new Matrix3f();

    Sway(Cloth cloth) {
        weave = cloth.weave;
        drapes = cloth.drapes;
        leans = Points.of(weave.pieces.length);
        rates = Points.of(leans.length);
    }

    void start(Pulls pulls) {
        Points.copy(pulls.accelerations, leans);
        for (Vector3f rate : rates) {
            rate.zero();
        }
    }

    void step(Pulls pulls) {
        for (int p = 0; p < leans.length; p++) {
            pulls.accelerations[p].sub(leans[p], pull);
            rates[p].mul(weave.pieces[p].kept()).fma(drapes.springs[p] * STEP_SECONDS, pull);
            leans[p].fma(STEP_SECONDS, rates[p]);
        }
    }

    void turn(Matrix3fc turn) {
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
    }
}
