package dev.kumite.fight;

import dev.kumite.core.Events;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.ContactResolver;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.OutcomeDef;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds every attack that touches a body on this tick, and has the resolver decide them all together. */
final class ContactPhase {
    private final Match match;
    private final Cast cast;
    private final Clashes clashes;
    private final ContactResolver<Body> resolver;
    private final Touch[] touches;
    private final Impacts impacts;

    ContactPhase(Match match, Cast cast, Holds holds) {
        this.match = match;
        this.cast = cast;
        clashes = new Clashes(match, cast);
        // An actor makes at most one contact with each body, so this many always suffice.
        touches = new Touch[(cast.bodies.length + cast.entities.length) * cast.bodies.length];
        Arrays.setAll(touches, i -> new Touch());
        resolver = new ContactResolver<>(match.rules().definition(), touches.length, match.mechanics::allowsHit);
        impacts = new Impacts(match, holds, resolver, touches);
    }

    void gather() {
        resolver.clear();
        if (!match.isFighting()) {
            return;
        }
        if (cast.entityCount > 0 || clashes.betweenStrikes) {
            clashes.resolve();
        }
        for (int i = 0; i < cast.bodyCount; i++) {
            gather(cast.bodies[i]);
        }
        for (int i = 0; i < cast.entityCount; i++) {
            gather(cast.entities[i]);
        }
    }

    void apply(Events events) {
        if (resolver.size() > 0) {
            resolver.resolve();
            impacts.apply(events);
        }
    }

    private void gather(Actor actor) {
        Window[] attacks = actor.playhead.frame().attacks;
        if (attacks.length == 0 || actor.frozen || actor.hitstop() > 0) {
            return;
        }
        int slot = actor.owner().player().slot();
        for (int i = 0; i < cast.bodyCount; i++) {
            Body target = cast.bodies[i];
            if (match.arena().canHit(slot, target.player().slot())) {
                gather(actor, attacks, target);
            }
        }
    }

    /** Of several hits that reach one target, the first in the timeline counts. */
    private void gather(Actor actor, Window[] attacks, Body target) {
        Body holder = target.holder();
        for (Window window : attacks) {
            Window.Attack attack = window.attack;
            if (attack == null || !actor.playhead.counts(window) || actor.playhead.isSpent(attack, target.index())) {
                continue;
            }
            boolean boxless = attack.hit().boxes().isEmpty();
            Box box = boxless || holder != null ? null : reach(actor, attack.hit(), target);
            if (box != null || (boxless && holder == actor)) {
                add(actor, attack, target, box);
                return;
            }
        }
    }

    private static @Nullable Box reach(Actor actor, Hit hit, Body target) {
        List<Box> targets = hit.kind() == HitKind.THROW
                ? target.fighter().physique.boxes(target.posture()).throwable()
                : target.hurtBoxes();
        return Overlap.first(actor, hit.boxes(), target, targets);
    }

    private void add(Actor actor, Window.Attack attack, Body target, @Nullable Box box) {
        Contact<Body> contact = resolver.add(actor.owner(), target, attack.hit());
        int power = attack.damage() == null ? contact.power() : attack.damage().applyAsInt(actor);
        contact.withPower(Math.max(0, Math.min(OutcomeDef.DAMAGE.max(), power)));
        // A body pushes its target away even from behind, as in a cross-up. An entity pushes the way that it goes.
        int ahead = actor instanceof Body
                ? actor.along(target.x() - actor.x(), target.z() - actor.z())
                : actor.along(actor.velocityX(), actor.velocityZ());
        int away = ahead < 0 ? -1 : 1;
        contact.toward(away * actor.headingX(), away * actor.headingZ());
        contact.withScale(actor.playhead.damageScale());
        if (actor instanceof Entity) {
            contact.fromAfar();
        }
        touches[resolver.size() - 1].note(actor, attack, contact, box);
    }
}
