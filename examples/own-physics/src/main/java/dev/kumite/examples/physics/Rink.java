package dev.kumite.examples.physics;

import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.State;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Status;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.ContactResolver;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.contact.Verdict;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.ComboLedger;
import dev.kumite.fight.part.Rounds;
import dev.kumite.fight.spec.Spec;

/** The game. Its own fields and those of the engine's parts share one {@link State}, so all of it rolls back. */
final class Rink {
    static final int PLAYERS = 2;
    /** How far a skater's centre can go from the middle before it meets the boards. */
    static final int REACH = Fixed.of(400);

    private static final int START = Fixed.of(120);
    private static final int HEAT_PER_CONTACT = 50;

    final State state;
    final Rounds rounds;
    final Skater left;
    final Skater right;
    private final ComboLedger combos;
    private final ContactResolver<Skater> contacts;
    private final IntField tick;
    /** Scratch. */
    private final int[] health = new int[PLAYERS];

    Rink() {
        Spec<RulesDef> rules = Definitions.RULES.definition();
        Scope scope = Scope.root();
        tick = scope.field("tick", Role.CLOCK);
        left = new Skater(scope.child("left"), 0);
        right = new Skater(scope.child("right"), 1);
        combos = new ComboLedger(scope, rules.get(RulesDef.COMBO), PLAYERS);
        rounds = new Rounds(scope.child("rounds"), rules.get(RulesDef.ROUNDS), PLAYERS);
        contacts = new ContactResolver<>(rules, PLAYERS);
        state = scope.allocate();

        rounds.restart(false);
        left.meters.restart();
        right.meters.restart();
        lineUp();
    }

    boolean isOver() {
        return rounds.phase() == Rounds.Phase.OVER;
    }

    void step(Intent ofLeft, Intent ofRight, Events events) {
        events.begin(tick.get());
        tick.add(1);
        boolean fighting = rounds.phase() == Rounds.Phase.FIGHT;
        play(left, fighting ? ofLeft : Intent.COAST);
        play(right, fighting ? ofRight : Intent.COAST);
        collide();
        if (fighting) {
            exchangeBlows(events);
        }
        health[left.slot] = left.health.get();
        health[right.slot] = right.health.get();
        if (rounds.advance(health, events)) {
            lineUp();
        }
    }

    private void lineUp() {
        left.lineUp(START);
        right.lineUp(START);
        combos.clear();
    }

    private void play(Skater skater, Intent intent) {
        skater.play(intent);
        if (!skater.controller.status().isReeling()) {
            combos.on(skater.slot).clear();
        }
    }

    /** Skaters bounce off the boards, and off each other as equal weights do: they swap speeds. */
    private void collide() {
        bounceOffBoards(left);
        bounceOffBoards(right);
        if (right.x.get() - left.x.get() < 2 * Skater.RADIUS) {
            int room = REACH - Skater.RADIUS;
            int middle = Math.max(-room, Math.min(room, (left.x.get() + right.x.get()) / 2));
            left.x.set(middle - Skater.RADIUS);
            right.x.set(middle + Skater.RADIUS);
            int ofLeft = left.velocity.get();
            left.velocity.set(right.velocity.get());
            right.velocity.set(ofLeft);
        }
    }

    private static void bounceOffBoards(Skater skater) {
        if (Math.abs(skater.x.get()) > REACH) {
            skater.x.set(Integer.signum(skater.x.get()) * REACH);
            skater.velocity.set(-skater.velocity.get());
        }
    }

    /** Attacks are spent before anyone is stunned, since stun ends a move. So two that land together trade. */
    private void exchangeBlows(Events events) {
        contacts.clear();
        gather(left, right);
        gather(right, left);
        contacts.resolve();
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.get(i).verdict().spendsAttack()) {
                spend(contacts.get(i));
            }
        }
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.get(i).leads()) {
                land(contacts.get(i), events);
            }
        }
    }

    private void gather(Skater attacker, Skater target) {
        Hit hit = attacker.hitOn(target);
        if (hit != null) {
            contacts.add(attacker, target, hit);
        }
    }

    private static void spend(Contact<Skater> contact) {
        Skater attacker = contact.attacker();
        attacker.controller.connect(contact.target().slot, contact.verdict() == Verdict.HIT);
        attacker.controller.freeze(contact.outcome().hitstop());
        attacker.meters.gain(attacker.heat, HEAT_PER_CONTACT);
    }

    private void land(Contact<Skater> contact, Events events) {
        Skater target = contact.target();
        int attacker = contact.attacker().slot;
        if (contact.verdict() == Verdict.BLOCKED) {
            target.controller.interrupt(Status.BLOCKSTUN, contact.stunTicks());
            events.raise(FightEvents.BLOCK, attacker).on(target.slot);
        } else {
            int damage = combos.on(target.slot).land(attacker, contact.hit(), contact.damage());
            target.health.set(Math.max(0, target.health.get() - damage));
            target.controller.stun(contact.stunTicks(), Knockdown.NONE);
            events.raise(FightEvents.HIT, attacker).on(target.slot).worth(damage);
        }
        target.controller.freeze(contact.outcome().victimHitstop());
        target.shove(contact.outcome().pushback());
    }
}
