package dev.kumite.lab.bot;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.Posture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what is about to hit a fighter. */
final class Threats {
    private static final int NEAR_ATTACK = Fixed.of(260);
    private static final int NEAR_SHOT = Fixed.of(300);

    private Threats() {}

    /** Returns an enemy nearby that is attacking or jumping, or a shot on its way, or null. */
    static @Nullable Actor to(Body body, Match match) {
        List<Body> bodies = match.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            Body other = bodies.get(i);
            Actor found = other.player().team() == body.player().team() ? null : from(other, body);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Returns whether it takes a standing guard, to one who needs this long to recognise a move. */
    static boolean isOverhead(Actor threat, int reactionTicks) {
        Move move = threat.move();
        if (move == null || move.hits().isEmpty()) {
            return threat instanceof Body && !threat.isGrounded();
        }
        return !move.hits().get(0).isBlockedBy(Posture.CROUCHING)
                && (threat.moveTick() > reactionTicks || !threat.isGrounded());
    }

    /** Returns whether a body's move has a hit or a shot still to come. */
    static boolean isAttacking(Body body) {
        Move move = body.move();
        return move != null && move.lastActive() > 0 && body.moveTick() <= move.lastActive();
    }

    /** Returns a shot of one body's that is flying at another and within a distance of it, or null. */
    static @Nullable Entity shot(Body from, Body at, int within) {
        List<Entity> entities = from.entities();
        for (int i = 0; i < entities.size(); i++) {
            Entity shot = entities.get(i);
            if (shot.onStage() && isHeadingFor(shot, at) && Footing.distance(at, shot) < within) {
                return shot;
            }
        }
        return null;
    }

    private static @Nullable Actor from(Body enemy, Body body) {
        boolean attacks = isAttacking(enemy) || enemy.status() == Status.AIR;
        return attacks && enemy.onStage() && Footing.distance(body, enemy) < NEAR_ATTACK
                ? enemy
                : shot(enemy, body, NEAR_SHOT);
    }

    private static boolean isHeadingFor(Entity shot, Body body) {
        return (long) (body.x() - shot.x()) * shot.headingX() + (long) (body.z() - shot.z()) * shot.headingZ() > 0;
    }
}
