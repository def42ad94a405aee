package dev.kumite.fight;

import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** Attacks that meet something other than a body: projectile and projectile, strike and strike, strike and entity. */
final class Clashes {
    final boolean betweenStrikes;

    private final Match match;
    private final Cast cast;
    private final boolean betweenProjectiles;
    private final int hitstop;
    /** The number under which a playhead remembers having struck entities. */
    private final int entityTarget;

    // Scratch, by place in the cast.
    private final int[] wear;
    private final boolean[] struck;
    private final boolean[] clashed;
    private final boolean[] hitEntity;

    Clashes(Match match, Cast cast) {
        this.match = match;
        this.cast = cast;
        Spec<ContactDef> spec = match.rules().definition().get(RulesDef.CONTACT);
        betweenStrikes = spec.get(ContactDef.CLASHES);
        betweenProjectiles = spec.get(ContactDef.PROJECTILES_CANCEL);
        hitstop = spec.get(ContactDef.HITSTOP);
        entityTarget = cast.bodies.length;
        wear = new int[cast.entities.length];
        struck = new boolean[cast.entities.length];
        clashed = new boolean[cast.bodies.length];
        hitEntity = new boolean[cast.bodies.length];
    }

    void resolve() {
        for (int i = 0; i < cast.entityCount; i++) {
            gatherEntity(i);
        }
        for (int i = 0; betweenStrikes && i < cast.bodyCount; i++) {
            for (int j = 0; j < cast.bodyCount; j++) {
                clashed[i] |= cast.bodies[j].hitstop() == 0
                        && strikes(
                                cast.bodies[i],
                                cast.bodies[j],
                                cast.bodies[j].index(),
                                liveStrikeBoxes(cast.bodies[j], cast.bodies[i]));
            }
        }
        for (int i = 0; i < cast.entityCount; i++) {
            if (wear[i] > 0) {
                applyTo(cast.entities[i], wear[i], struck[i]);
            }
        }
        for (int i = 0; i < cast.bodyCount; i++) {
            if (clashed[i] || hitEntity[i]) {
                applyTo(cast.bodies[i], clashed[i]);
            }
            clashed[i] = false;
            hitEntity[i] = false;
        }
    }

    private void gatherEntity(int place) {
        Entity entity = cast.entities[place];
        wear[place] = 0;
        struck[place] = false;
        for (int i = 0; betweenProjectiles && entity.durability() > 0 && i < cast.entityCount; i++) {
            Entity other = cast.entities[i];
            if (other.durability() > 0
                    && areFoes(entity, other)
                    && Overlap.first(entity, entity.hitBoxes(), other, other.hitBoxes()) != null) {
                wear[place] += other.durability();
            }
        }
        for (int i = 0; i < cast.bodyCount; i++) {
            if (cast.bodies[i].playhead.frame().attacks.length > 0
                    && strikes(cast.bodies[i], entity, entityTarget, entity.hurtBoxes())) {
                wear[place]++;
                struck[place] = true;
                hitEntity[i] = true;
            }
        }
    }

    private List<Box> liveStrikeBoxes(Body body, Body against) {
        Hit hit = body.frozen ? null : body.controller().activeHit(against.index());
        return hit != null && hit.kind() == HitKind.STRIKE ? hit.boxes() : List.of();
    }

    private boolean strikes(Body body, Actor other, int target, List<Box> boxes) {
        Hit hit = body.frozen ? null : body.controller().activeHit(target);
        return hit != null
                && hit.kind() == HitKind.STRIKE
                && areFoes(body, other)
                && Overlap.first(body, hit.boxes(), other, boxes) != null;
    }

    private boolean areFoes(Actor a, Actor b) {
        return match.arena()
                .canHit(a.owner().player().slot(), b.owner().player().slot());
    }

    private void applyTo(Entity entity, int amount, boolean byStrike) {
        entity.raise(FightEvents.CLASH).named(entity.playhead.name());
        if (byStrike && entity.durability() == 0) {
            entity.vanish();
        } else {
            entity.wear(amount, hitstop);
        }
    }

    private void applyTo(Body body, boolean withStrike) {
        Window.Attack onEntities = body.playhead.traits.attackOn(entityTarget);
        if (onEntities != null) {
            body.playhead.spend(onEntities, entityTarget);
        }
        if (withStrike) {
            for (int target = 0; target < entityTarget; target++) {
                body.controller().connect(target, false);
            }
            body.controller().freeze(hitstop);
            body.raise(FightEvents.CLASH).named(body.playhead.name());
        }
    }
}
