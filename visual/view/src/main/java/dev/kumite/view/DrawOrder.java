package dev.kumite.view;

import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3fc;

/** What is on stage, from the back to the front. Sprites have no depth of their own, so this order settles what hides what. */
final class DrawOrder {
    /** How much nearer than it is something counts as, for each step of its rank. */
    private static final float RANK_CM = 8;

    private final List<Shown> shown = new ArrayList<>();
    private final List<Shown> readOnly = Collections.unmodifiableList(shown);
    private final List<Actor> actors = new ArrayList<>();

    void clear() {
        shown.clear();
        actors.clear();
    }

    /** Adds an actor's picture, given the way along the floor to the picture's right. */
    void add(Actor actor, Shown picture, Vector3fc side) {
        int at = actors.size();
        while (at > 0 && nearness(actors.get(at - 1), side) > nearness(actor, side)) {
            at--;
        }
        actors.add(at, actor);
        shown.add(at, picture);
    }

    /** Side by side, an entity is before an attacker, the later attacker before the earlier, and a victim behind all. */
    private static float nearness(Actor actor, Vector3fc side) {
        float rank = 3;
        if (actor instanceof Body body) {
            rank = body.status() == Status.MOVE
                    ? 1 + 1f / (1 + body.statusTicks())
                    : body.status().isReeling() ? -1 : 0;
        }
        return rank * RANK_CM - Ease.centimetres(actor.z()) * side.x() - Ease.centimetres(actor.x()) * side.z();
    }

    boolean has(Actor actor) {
        return actors.contains(actor);
    }

    List<Shown> all() {
        return readOnly;
    }

    /** Returns a new list of the pictures of some bodies and of their entities. */
    List<Shown> of(List<Body> bodies) {
        List<Shown> theirs = new ArrayList<>();
        for (int i = 0; i < actors.size(); i++) {
            if (bodies.contains(actors.get(i).owner())) {
                theirs.add(shown.get(i));
            }
        }
        return theirs;
    }
}
