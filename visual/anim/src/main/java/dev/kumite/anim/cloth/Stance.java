package dev.kumite.anim.cloth;

import dev.kumite.anim.ModelPose;
import java.util.stream.Stream;
import org.joml.Matrix3fc;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** The body at one instant, as the cloth meets it. */
final class Stance {
    /** A joint further than this from its model's origin is taken for a mistake. */
    static final float FURTHEST_METRES = 1000;

    /** Where the animation puts each particle. */
    final Vector3f[] targets;

    /** The middle of each piece's pins. */
    final Vector3f[] anchors;

    /** The ends of the capsules. */
    final Vector3f[] froms;

    final Vector3f[] tos;
    float floor;

    private final Weave weave;
    private final Vector3f[] all;
    private final Matrix4x3f joint = new Matrix4x3f();

    Stance(Weave weave) {
        this.weave = weave;
        targets = Points.of(weave.particles.length);
        anchors = Points.of(weave.pieces.length);
        froms = Points.of(weave.capsules.length);
        tos = Points.of(weave.capsules.length);
        all = Stream.of(targets, anchors, froms, tos).flatMap(Stream::of).toArray(Vector3f[]::new);
    }

    /** Takes a pose, and returns whether all of it is near enough to be believed. */
    boolean read(ModelPose pose, Matrix3fc axes, float floorHeight) {
        floor = floorHeight;
        for (int p = 0; p < anchors.length; p++) {
            Piece piece = weave.pieces[p];
            int pins = 0;
            anchors[p].zero();
            for (int i = piece.first(); i < piece.end(); i++) {
                pose.position(weave.particles[i].joint(), targets[i]);
                if (weave.particles[i].isPin()) {
                    anchors[p].lerp(targets[i], 1f / ++pins);
                }
            }
        }
        for (int c = 0; c < froms.length; c++) {
            Capsule capsule = weave.capsules[c];
            pose.transform(capsule.fromJoint(), joint).transformPosition(capsule.from(), froms[c]);
            pose.transform(capsule.toJoint(), joint).transformPosition(capsule.to(), tos[c]);
        }
        boolean near = true;
        for (Vector3f point : all) {
            near &= point.mul(axes).lengthSquared() < FURTHEST_METRES * FURTHEST_METRES;
        }
        return near;
    }

    void set(Stance other) {
        Points.copy(other.all, all);
        floor = other.floor;
    }

    void mix(Stance from, Stance to, float share) {
        for (int i = 0; i < all.length; i++) {
            from.all[i].lerp(to.all[i], share, all[i]);
        }
        floor = from.floor + (to.floor - from.floor) * share;
    }

    /** Moves by as much as the body has between two other instants. */
    void shift(Stance from, Stance to) {
        for (int i = 0; i < all.length; i++) {
            all[i].add(to.all[i]).sub(from.all[i]);
        }
    }

    void turn(Matrix3fc turn) {
        for (Vector3f point : all) {
            point.mul(turn);
        }
    }
}
