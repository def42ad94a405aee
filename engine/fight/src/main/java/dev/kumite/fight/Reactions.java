package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.Outcome;
import dev.kumite.fight.define.Chip;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Combo;
import dev.kumite.fight.part.Meters;
import dev.kumite.fight.spec.Spec;

/** What each kind of outcome does to the body that takes it. Those that deal damage return how much. */
final class Reactions {
    private final Match match;
    private final boolean chipKills;
    private final int guardBreakStun;
    private final int guardMeter;

    Reactions(Match match) {
        this.match = match;
        Spec<RulesDef> rules = match.rules().definition();
        chipKills = rules.get(RulesDef.GUARD).get(GuardDef.CHIP) == Chip.LETHAL;
        guardBreakStun = rules.get(RulesDef.GUARD).get(GuardDef.BREAK_STUN);
        guardMeter = match.players[0].meters().indexOf(Rules.GUARD);
    }

    /** Takes a hit's health and enters it in the combo. A held victim lasts until the blow that lets it go. */
    int hurt(Touch touch, boolean paysJuggle) {
        Contact<Body> contact = touch.contact();
        Body victim = contact.target();
        Combo combo = victim.combo();
        touch.stunTicks = combo.decay(contact.stunTicks());
        int dealt = damage(victim, combo.scale(contact.hit(), contact.damage()), !touch.grabs && touch.releases());
        combo.extend(contact.hit(), dealt);
        combo.juggle(paysJuggle ? contact.hit().juggleCost() : 0);
        return dealt;
    }

    /** Stuns a victim, and pushes or launches it along a vector. */
    void reel(Touch touch, int pushX, int pushZ) {
        Outcome outcome = touch.contact().outcome();
        Body victim = touch.contact().target();
        Controller controller = victim.controller();
        boolean spent = victim.combo().isSpent();
        controller.stun(touch.stunTicks, spent ? Knockdown.HARD : outcome.knockdown());
        stopAndFace(victim, pushX, pushZ);
        if (outcome.launches()) {
            controller.setGrounded(false);
            victim.setVelocity(Fixed.times(outcome.launchX(), pushX), Fixed.times(outcome.launchX(), pushZ));
            if (outcome.launchZ() != 0 && match.space.hasDepth()) {
                victim.setOwnVelocity(victim.along(victim.velocityX(), victim.velocityZ()), outcome.launchZ());
            }
            victim.setVelocityY(outcome.launchY());
            victim.recoil.allowBounces(outcome.wallBounce() && !spent, outcome.groundBounce() && !spent);
        } else {
            slide(touch, pushX, pushZ);
        }
    }

    int block(Touch touch, int pushX, int pushZ) {
        Contact<Body> contact = touch.contact();
        Body blocker = contact.target();
        Controller controller = blocker.controller();
        controller.interrupt(Status.BLOCKSTUN, contact.stunTicks());
        controller.setCrouching(blocker.isGrounded()
                && match.space.stride(blocker.player().history().direction()) == Mover.Stride.CROUCH);
        controller.freeze(contact.outcome().victimHitstop());
        stopAndFace(blocker, pushX, pushZ);
        slide(touch, pushX, pushZ);
        Meters meters = blocker.meters();
        meters.gain(guardMeter, -contact.hit().guardDamage());
        if (contact.hit().guardDamage() > 0 && guardBreakStun > 0 && meters.value(guardMeter) == 0) {
            controller.stun(guardBreakStun, Knockdown.NONE);
            meters.gain(guardMeter, meters.max(guardMeter));
            touch.raise(FightEvents.GUARD_BREAK);
        }
        return damage(blocker, contact.damage(), chipKills);
    }

    int absorb(Contact<Body> contact) {
        Body body = contact.target();
        body.playhead.useArmor();
        body.controller().freeze(contact.outcome().victimHitstop());
        return damage(body, contact.damage(), true);
    }

    int parry(Contact<Body> contact) {
        Body body = contact.target();
        Window.Parry parry = body.playhead.traits.parry(contact.hit().kind());
        if (parry != null) {
            for (Baker.Change change : parry.gains()) {
                body.gain(change.index(), change.amount().applyAsInt(body));
            }
            body.controller().continueNextTickIn(parry.next());
        }
        body.controller().freeze(contact.outcome().victimHitstop());
        return 0;
    }

    private static void stopAndFace(Body body, int pushX, int pushZ) {
        body.halt();
        body.recoil.clear();
        body.turn(-pushX, -pushZ);
    }

    /** Slides the target as far as the wall allows, and notes the rest for the attacker. */
    private void slide(Touch touch, int pushX, int pushZ) {
        Body target = touch.contact().target();
        int pushback = touch.contact().outcome().pushback();
        int free = pushX == 0 && pushZ == 0 ? pushback : Math.min(pushback, match.space.room(target, pushX, pushZ));
        target.recoil.push(free, pushX, pushZ);
        touch.rebound = pushback - free;
    }

    private static int damage(Body body, int amount, boolean lethal) {
        int dealt = Math.max(0, Math.min(amount, body.health() - (lethal ? 0 : 1)));
        body.setHealth(body.health() - dealt);
        body.setRecoverable(body.recoverable() + body.player().bench.recoverable(dealt));
        return dealt;
    }
}
