package dev.kumite.view;

import dev.kumite.fight.Actor;
import org.joml.Vector3f;

/** Where an actor stands and which way it heads: the step from its own space to the stage's. */
final class Placement {
    final Vector3f origin = new Vector3f();
    final Vector3f forward = new Vector3f(1, 0, 0);
    private float scale = 1;
    private float mirror = 1;

    /** Takes an actor's place. Its own z always points to the camera's side, so that it never shows its back. */
    void follow(Actor actor, float scale) {
        origin.set(Ease.centimetres(actor.x()), Ease.centimetres(actor.y()), -Ease.centimetres(actor.z()));
        if (actor.headingX() != 0 || actor.headingZ() != 0) {
            forward.set(actor.headingX(), 0, -actor.headingZ()).normalize();
        }
        this.scale = scale;
        mirror = actor.facingRight() ? 1 : -1;
    }

    Vector3f toStage(float x, float y, float z, Vector3f into) {
        float side = z * mirror;
        return into.set(forward.x * x - forward.z * side, y, forward.z * x + forward.x * side)
                .mul(scale)
                .add(origin);
    }

    void toStage(Vector3f point) {
        toStage(point.x, point.y, point.z, point);
    }

    /** Turns a direction on the stage into the actor's own terms. */
    void toOwn(Vector3f direction) {
        direction.set(
                direction.dot(forward), direction.y, (direction.z * forward.x - direction.x * forward.z) * mirror);
    }
}
