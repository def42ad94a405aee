package dev.kumite.fight;

import dev.kumite.fight.Mover.Stride;
import dev.kumite.fight.define.AirRecovery;
import dev.kumite.input.Directions;
import dev.kumite.input.Numpad;

/** Advances every move and timer, then starts the moves that players ask for. Each pass decides for all before it acts. */
final class MovePhase {
    private final Match match;
    private final Cast cast;
    private final Holds holds;

    MovePhase(Match match, Cast cast, Holds holds) {
        this.match = match;
        this.cast = cast;
        this.holds = holds;
    }

    void advance() {
        for (int i = 0; i < cast.bodyCount; i++) {
            prepare(cast.bodies[i]);
        }
        for (int i = 0; i < cast.entityCount; i++) {
            prepare(cast.entities[i]);
        }
        for (int i = 0; i < cast.bodyCount; i++) {
            if (!cast.bodies[i].frozen) {
                advance(cast.bodies[i]);
            }
        }
        for (int i = 0; i < cast.entityCount; i++) {
            if (!cast.entities[i].frozen) {
                cast.entities[i].advance(cast.entities[i].jump);
            }
        }
        holds.letGo();
    }

    private static void prepare(Actor actor) {
        actor.frozen = actor.playhead.waits();
        actor.jump = null;
        if (!actor.frozen) {
            for (Window window : actor.playhead.frame().jumps) {
                if (window.when == null || window.when.applyAsInt(actor) != 0) {
                    actor.jump = window;
                    return;
                }
            }
        }
    }

    private void advance(Body body) {
        Controller controller = body.controller();
        Status before = controller.status();
        boolean stunHadRunOut = controller.ticksLeft() == 0;
        controller.advance(body.jump);
        body.ageProtection();
        if (before == Status.PRE_JUMP && !controller.isGrounded()) {
            takeOff(body);
        } else if (before == Status.HITSTUN && controller.status() == Status.KNOCKDOWN) {
            body.raise(FightEvents.KNOCKDOWN);
        } else if (before == Status.HITSTUN && stunHadRunOut && asksToRecover(body)) {
            controller.recover();
        }
    }

    private boolean asksToRecover(Body body) {
        return match.rules().airRecovery == AirRecovery.BUTTON
                && body.status() == Status.HITSTUN
                && !body.isGrounded()
                && (body.player().history().held() & ~Directions.ALL) != 0;
    }

    /** A jump goes the way that was last held with up during pre-jump, so a diagonal can come a little late or end early. */
    private static void takeOff(Body body) {
        Physique physique = body.fighter().physique;
        Numpad aim = Numpad.ofDigit(5);
        for (int ago = 0; ago <= physique.preJumpTicks && aim.up() <= 0; ago++) {
            aim = Numpad.of(body.player().history().heldAgo(ago), body.facingRight());
        }
        body.setOwnVelocity(aim.forward() * (aim.forward() > 0 ? physique.jumpForward : physique.jumpBack), 0);
        body.setVelocityY(physique.jumpUp);
        body.raise(FightEvents.JUMP);
    }

    void choose() {
        boolean fighting = match.isFighting();
        if (fighting) {
            for (Player player : match.players) {
                if (!player.body().frozen) {
                    player.body().selector.choose();
                }
            }
        }
        for (int i = 0; i < cast.bodyCount; i++) {
            Body body = cast.bodies[i];
            if (!body.frozen) {
                body.selector.start();
                steer(body, fighting && body.isPoint());
                settle(body);
            }
        }
    }

    private void steer(Body body, boolean controlled) {
        Controller controller = body.controller();
        if (controller.situation() == Situation.GROUND) {
            Numpad direction = body.player().history().direction();
            Stride stride = controlled ? match.space.stride(direction) : Stride.STAND;
            boolean planted = (body.player().history().held() & match.rules().input.blockButton) != 0;
            controller.steer(planted && stride == Stride.WALK ? Stride.STAND : stride);
            controller.counters.land();
            if (controller.is(Status.WALK)) {
                match.space.walk(body, direction);
            } else {
                body.setVelocity(0, 0);
            }
        } else if (controller.is(Status.BLOCKSTUN) && controller.isGrounded()) {
            controller.setCrouching(match.space.stride(body.player().history().direction()) == Stride.CROUCH);
        }
    }

    /** Ends the combo on a body that is out of it, and refills the meters of one that is not in stun. */
    private static void settle(Body body) {
        Status status = body.status();
        if (status.isReeling()) {
            return;
        }
        if (body.combo().hits() > 0) {
            body.combo().clear();
        }
        if (status != Status.BLOCKSTUN) {
            body.meters().regenerate();
            if (body.isPoint()) {
                body.player().meters().regenerate();
            }
        }
    }
}
