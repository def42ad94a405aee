package dev.kumite.fight.contact;

import dev.kumite.core.Fixed;
import dev.kumite.fight.define.BonusDef;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.OutcomeDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.ReactionDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What an author said about one case of a hit: the counter's keys over the posture's, over the hit's own. */
final class HitCase {
    private static final int COUNTER_STUN = 2;
    private static final int PUNISH_STUN = 4;

    private final Posture posture;
    private final Exposure exposure;
    private final int ticksAfter;
    private final Optional<Spec<OutcomeDef>> counter;
    private final List<Spec<OutcomeDef>> cases = new ArrayList<>();
    private final List<Spec<? extends ReactionDef>> layers = new ArrayList<>();

    HitCase(Spec<HitDef> hit, Posture posture, Exposure exposure, int ticksAfter) {
        this.posture = posture;
        this.exposure = exposure;
        this.ticksAfter = ticksAfter;
        counter = switch (exposure) {
            case NONE -> Optional.empty();
            case COUNTER -> hit.find(HitDef.COUNTER);
            case PUNISH -> hit.find(HitDef.PUNISH).or(() -> hit.find(HitDef.COUNTER));
        };
        counter.ifPresent(cases::add);
        hit.find(
                        switch (posture) {
                            case STANDING -> HitDef.STANDING;
                            case CROUCHING -> HitDef.CROUCHING;
                            case AIRBORNE -> HitDef.AIRBORNE;
                            case DOWNED -> HitDef.DOWNED;
                        })
                .ifPresent(cases::add);
        layers.addAll(cases);
        layers.add(hit);
    }

    Posture posture() {
        return posture;
    }

    <V> Optional<V> find(Key<ReactionDef, V> key) {
        return layers.stream().flatMap(layer -> layer.find(key).stream()).findFirst();
    }

    Optional<Integer> damage() {
        return cases.stream()
                .flatMap(given -> given.find(OutcomeDef.DAMAGE).stream())
                .findFirst();
    }

    /** Returns the stun that was given, or that the advantage given implies. */
    Optional<Integer> stun(int attackersExtraHitstop) {
        return layers.stream()
                .flatMap(layer -> layer
                        .find(ReactionDef.ON_HIT)
                        .map(advantage -> advantage + ticksAfter + attackersExtraHitstop)
                        .or(() -> layer.find(ReactionDef.HITSTUN))
                        .stream())
                .findFirst();
    }

    int damageBonus(Spec<ContactDef> usual) {
        boolean own = counter.filter(given -> given.has(OutcomeDef.DAMAGE)).isPresent();
        return exposure == Exposure.NONE || own ? Fixed.ONE : bonus(usual).fixed(BonusDef.DAMAGE);
    }

    int stunBonus(Spec<ContactDef> usual) {
        boolean own = counter.filter(given -> given.has(ReactionDef.HITSTUN) || given.has(ReactionDef.ON_HIT))
                .isPresent();
        if (exposure == Exposure.NONE || own) {
            return 0;
        }
        return bonus(usual).find(BonusDef.STUN).orElse(exposure == Exposure.COUNTER ? COUNTER_STUN : PUNISH_STUN);
    }

    private Spec<BonusDef> bonus(Spec<ContactDef> usual) {
        return usual.get(exposure == Exposure.COUNTER ? ContactDef.COUNTER : ContactDef.PUNISH);
    }
}
