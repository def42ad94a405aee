package dev.kumite.view;

import dev.kumite.fight.Actor;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where an actor stands and which way it heads: the step from its own space to the stage's. */
final class Placement {
    final Vector3f origin = new Vector3f();
    final Vector3f forward = new Vector3f(1, 0, 0);

    /** Centimetres a tick, in its own space. */
    final Vector3f velocity = new Vector3f();

    private float scale = 1;
    private float mirror = 1;

    /** Finds an actor's feet on the stage. */
    static Vector3f of(Actor actor, Vector3f into) {
        return into.set(Ease.centimetres(actor.x()), Ease.centimetres(actor.y()), -Ease.centimetres(actor.z()));
    }

    /** Takes an actor's place. Its own z always points to the camera's side, so that it never shows its back. */
    void follow(Actor actor, float scale) {
        of(actor, origin);
        if (actor.headingX() != 0 || actor.headingZ() != 0) {
            forward.set(actor.headingX(), 0, -actor.headingZ()).normalize();
        }
        this.scale = scale;
        mirror = actor.facingRight() ? 1 : -1;
        toOwn(velocity.set(
                Ease.centimetres(actor.velocityX()),
                Ease.centimetres(actor.velocityY()),
                -Ease.centimetres(actor.velocityZ())));
    }

    Vector3f toStage(float x, float y, float z, Vector3f into) {
        float side = z * mirror;
        return into.set(forward.x * x - forward.z * side, y, forward.z * x + forward.x * side)
                .mul(scale)
                .add(origin);
    }

    Matrix4x3f toStage(Matrix4x3f into) {
        return into.set(
                        forward.x,
                        0,
                        forward.z,
                        0,
                        1,
                        0,
                        -forward.z * mirror,
                        0,
                        forward.x * mirror,
                        origin.x,
                        origin.y,
                        origin.z)
                .scale(scale);
    }

    /** Returns a step to the stage that keeps it square to the camera, given the way to the picture's right. */
    Matrix4x3f toBillboard(Vector3fc side, Matrix4x3f into) {
        return into.set(
                side.x() * mirror, 0, side.z() * mirror, 0, 1, 0, -side.z(), 0, side.x(), origin.x, origin.y, origin.z);
    }

    /** Turns a direction on the stage into the actor's own terms. */
    void toOwn(Vector3f direction) {
        direction.set(
                direction.dot(forward), direction.y, (direction.z * forward.x - direction.x * forward.z) * mirror);
    }
}
