package dev.kumite.fight;

import dev.kumite.core.Events;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.ContactResolver;
import dev.kumite.fight.contact.Exposure;
import dev.kumite.fight.contact.Verdict;
import dev.kumite.fight.define.HitKind;

/**
 * Applies a tick's resolved contacts, in passes whose result is the same in any order: first what each does to its
 * attacker, then to its target, which overrides that, and last what walls turn back.
 */
final class Impacts {
    private final Match match;
    private final Holds holds;
    private final ContactResolver<Body> resolver;
    private final Touch[] touches;
    private final Reactions reactions;

    Impacts(Match match, Holds holds, ContactResolver<Body> resolver, Touch[] touches) {
        this.match = match;
        this.holds = holds;
        this.resolver = resolver;
        this.touches = touches;
        reactions = new Reactions(match);
    }

    void apply(Events events) {
        int count = resolver.size();
        for (int i = 0; i < count; i++) {
            if (counts(touches[i])) {
                match.mechanics.beforeContact(touches[i].contact());
            }
        }
        for (int i = 0; i < count; i++) {
            if (counts(touches[i])) {
                spendAttack(touches[i]);
            }
        }
        for (int i = 0; i < count; i++) {
            if (touches[i].contact().leads()) {
                reach(touches[i]);
            }
        }
        for (int i = 0; i < count; i++) {
            if (counts(touches[i])) {
                followThrough(touches[i]);
            }
        }
        for (int i = 0; i < count; i++) {
            if (counts(touches[i])) {
                match.mechanics.afterContact(touches[i].contact(), events);
            }
        }
    }

    private static boolean counts(Touch touch) {
        return touch.contact().verdict().spendsAttack();
    }

    private void spendAttack(Touch touch) {
        Contact<Body> contact = touch.contact();
        Playhead playhead = touch.actor().playhead;
        int target = contact.target().index();
        playhead.spend(touch.attack(), target);
        if (contact.verdict() == Verdict.VETOED) {
            touch.raise(FightEvents.HIT).flagged(FightEvents.VETOED);
            return;
        }
        boolean lands = contact.verdict() == Verdict.HIT || contact.verdict() == Verdict.THROWN;
        if (contact.verdict() != Verdict.PARRIED) {
            playhead.connect(lands);
        }
        touch.paysJuggle = lands && touch.juggles && playhead.startsJuggling(target);
        touch.grabs = lands
                && touch.attack().script() != Baker.NONE
                && contact.merged() == 1
                && !resolver.isCaught(contact.attacker());
        if (contact.hit().kind() != HitKind.THROW || contact.verdict() == Verdict.PARRIED) {
            Window.Parry parry = contact.verdict() == Verdict.PARRIED
                    ? contact.target().playhead.traits.parry(contact.hit().kind())
                    : null;
            playhead.freeze(contact.outcome().hitstop() + (parry == null ? 0 : parry.freezeTicks()));
        }
    }

    /** Gives a target its one outcome. Contacts that merged push together, and share the credit. */
    private void reach(Touch lead) {
        Contact<Body> contact = lead.contact();
        int pushX = 0;
        int pushZ = 0;
        boolean paysJuggle = false;
        for (int i = 0; i < resolver.size(); i++) {
            if (mergesWith(touches[i], lead)) {
                pushX += touches[i].contact().directionX();
                pushZ += touches[i].contact().directionZ();
                paysJuggle |= touches[i].paysJuggle;
                // Mechanics may have changed them since they tied.
                contact.setDamage(
                        Math.max(contact.damage(), touches[i].contact().damage()));
                contact.addStun(Math.max(0, touches[i].contact().stunTicks() - contact.stunTicks()));
            }
        }
        int dealt = switch (contact.verdict()) {
            case HIT, THROWN -> land(lead, pushX / contact.merged(), pushZ / contact.merged(), paysJuggle);
            case BLOCKED -> reactions.block(lead, pushX / contact.merged(), pushZ / contact.merged());
            case ABSORBED -> reactions.absorb(contact);
            case PARRIED -> reactions.parry(contact);
            case BROKEN -> breakThrow(contact.target(), pushX, pushZ);
            case MISSED, LOST, VETOED -> throw new IllegalStateException(contact.verdict() + " cannot lead");
        };
        for (int i = 0; i < resolver.size(); i++) {
            if (mergesWith(touches[i], lead)) {
                touches[i].dealt = dealt / contact.merged();
            }
        }
    }

    private static boolean mergesWith(Touch touch, Touch lead) {
        return counts(touch)
                && touch.contact().verdict() != Verdict.VETOED
                && touch.contact().target() == lead.contact().target();
    }

    private int land(Touch lead, int pushX, int pushZ, boolean paysJuggle) {
        Contact<Body> contact = lead.contact();
        boolean thrown = contact.verdict() == Verdict.THROWN;
        if (breaksAtOnce(lead)) {
            return breakThrow(contact.target(), pushX, pushZ);
        }
        // A throw's damage is its script's to deal.
        int dealt = thrown ? 0 : reactions.hurt(lead, paysJuggle);
        if (lead.grabs) {
            holds.grab(contact.attacker(), contact.target(), contact.hit().isBreakable());
        } else if (!thrown && lead.releases()) {
            reactions.reel(lead, pushX, pushZ);
        }
        contact.target().recoil.setCaught(thrown && lead.grabs ? contact.exposure() : Exposure.NONE);
        if (!thrown) {
            contact.target().controller().freeze(contact.outcome().victimHitstop());
        }
        return dealt;
    }

    /** A victim who had already pressed for a throw of its own has pressed in time to break this one. */
    private static boolean breaksAtOnce(Touch touch) {
        return touch.grabs && touch.onThrower && touch.contact().hit().isBreakable();
    }

    private int breakThrow(Body target, int pushX, int pushZ) {
        target.turn(-pushX, -pushZ);
        holds.stagger(target);
        return 0;
    }

    private void followThrough(Touch touch) {
        Contact<Body> contact = touch.contact();
        Body attacker = contact.attacker();
        if (touch.actor() instanceof Entity entity && entity.onStage() && contact.verdict() != Verdict.VETOED) {
            entity.wear(1, 0);
        }
        if (breaksAtOnce(touch) || contact.verdict() == Verdict.BROKEN) {
            contact.target().raise(FightEvents.THROW_BREAK).on(attacker.player().slot());
            if (!resolver.isCaught(attacker)) {
                holds.stagger(attacker);
            }
            return;
        }
        if (touch.grabs && attacker.move() != null && attacker.moveTick() > 0) {
            attacker.controller().continueNextTickIn(touch.attack().script());
            attacker.halt();
        }
        if (contact.isDirect() && contact.merged() == 1) {
            attacker.recoil.push(touch.rebound, -contact.directionX(), -contact.directionZ());
        }
        report(touch);
    }

    private void report(Touch touch) {
        Contact<Body> contact = touch.contact();
        Body attacker = contact.attacker();
        Body target = contact.target();
        switch (contact.verdict()) {
            case HIT -> {
                target.combo().credit(attacker.index(), touch.dealt);
                touch.raise(FightEvents.HIT).worth(touch.dealt).flagged(flags(touch));
            }
            case THROWN -> touch.raise(FightEvents.THROW);
            case BLOCKED -> touch.raise(FightEvents.BLOCK).worth(touch.dealt);
            case ABSORBED -> touch.raise(FightEvents.ARMOR).worth(touch.dealt);
            case PARRIED ->
                target.raise(FightEvents.PARRY)
                        .named(touch.name)
                        .on(attacker.player().slot())
                        .at(touch.x, touch.y, touch.z);
            default -> {}
        }
        if (contact.verdict() == Verdict.HIT || touch.grabs || touch.dealt > 0) {
            match.arena().noteHit(attacker.player().slot(), target.player().slot());
        }
    }

    private static int flags(Touch touch) {
        Contact<Body> contact = touch.contact();
        boolean flies = contact.outcome().launches() && !touch.grabs && touch.releases();
        return (contact.exposure() == Exposure.COUNTER ? FightEvents.COUNTER : 0)
                | (contact.exposure() == Exposure.PUNISH ? FightEvents.PUNISH : 0)
                | (flies ? FightEvents.LAUNCH : 0);
    }
}
