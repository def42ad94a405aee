package dev.kumite.lab;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.Posture;
import dev.kumite.input.Directions;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A bot's defence: it sees an attack coming only after a human delay, and then blocks only some. */
final class Reflex {
    private static final int DELAY_TICKS = 12;
    private static final int BLOCK_PERCENT = 55;
    private static final int NEAR_ATTACK = Fixed.of(240);
    private static final int NEAR_SHOT = Fixed.of(330);

    private final Match match;
    private final Footing footing;
    private final Random random;
    private final long blockButton;

    private @Nullable Actor threat;
    private int threatTicks;
    private boolean willBlock;

    Reflex(Match match, Footing footing, Random random) {
        this.match = match;
        this.footing = footing;
        this.random = random;
        blockButton = Footing.blockButton(match.rules());
    }

    /** Looks for danger. Call it once a tick. */
    void watch(Body body) {
        threat = findThreat(body);
        threatTicks = threat == null ? 0 : threatTicks + 1;
        if (threatTicks == 1) {
            willBlock = random.nextInt(100) < BLOCK_PERCENT;
        }
    }

    /** Returns whether it has seen an attack and means to block it. */
    boolean blocks() {
        return willBlock && threatTicks > DELAY_TICKS;
    }

    /** Returns the input that blocks: low, until it has seen an attack that a crouch does not stop. */
    long guard(Body body, Body target) {
        Actor attacker = threat == null ? target : threat;
        Move move = attacker.move();
        boolean overhead =
                move != null && !move.hits().isEmpty() && !move.hits().get(0).isBlockedBy(Posture.CROUCHING);
        boolean stands = !target.isGrounded() || (overhead && blocks());
        return footing.away(body, attacker) | blockButton | (stands ? 0 : Directions.DOWN);
    }

    private @Nullable Actor findThreat(Body body) {
        List<Body> bodies = match.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            Body other = bodies.get(i);
            Actor found = other.player().team() == body.player().team() ? null : threatFrom(other, body);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable Actor threatFrom(Body enemy, Body body) {
        List<Entity> entities = enemy.entities();
        for (int i = 0; i < entities.size(); i++) {
            Entity shot = entities.get(i);
            if (shot.onStage() && isHeadingFor(shot, body) && Footing.distance(body, shot) < NEAR_SHOT) {
                return shot;
            }
        }
        Move move = enemy.move();
        boolean attacks = move != null && enemy.moveTick() <= move.lastActive();
        boolean jumpsIn = enemy.status() == Status.AIR;
        return enemy.onStage() && (attacks || jumpsIn) && Footing.distance(body, enemy) < NEAR_ATTACK ? enemy : null;
    }

    private static boolean isHeadingFor(Entity shot, Body body) {
        return (long) (body.x() - shot.x()) * shot.headingX() + (long) (body.z() - shot.z()) * shot.headingZ() > 0;
    }
}
