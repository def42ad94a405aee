package dev.kumite.fight.contact;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import java.util.Arrays;
import java.util.List;

/** A baked attack, with an {@link Outcome} for every case. Immutable. */
public final class Hit {
    private static final int EXPOSURES = Exposure.values().length;

    private final Spec<HitDef> definition;
    private final HitKind kind;
    private final List<Box> boxes;
    private final int power;
    private final int blockers;
    private final boolean piercing;
    private final int priority;
    private final boolean air;
    private final boolean reachesDowned;
    private final boolean breakable;
    private final int guardDamage;
    private final int meter;
    private final int juggleCost;
    private final int starter;
    private final int minimum;
    private final Outcome[] landed = new Outcome[Posture.values().length * EXPOSURES];
    private final Outcome blocked;
    private final long signature;

    private Hit(Spec<HitDef> spec, Spec<RulesDef> rules, int ticksAfter, Problems problems) {
        definition = spec;
        kind = spec.find(HitDef.KIND).orElse(HitKind.STRIKE);
        boxes = spec.get(HitDef.BOX).stream().map(Box::of).toList();
        String damage = spec.get(HitDef.DAMAGE).text();
        power = damage.matches("\\d{1,7}") ? Integer.parseInt(damage) : 0;
        blockers = Heights.blockers(spec, rules.get(RulesDef.GUARD), problems);
        piercing = spec.get(HitDef.PIERCING);
        priority = spec.get(HitDef.PRIORITY);
        air = spec.get(HitDef.AIR);
        reachesDowned = spec.has(HitDef.DOWNED);
        breakable = kind == HitKind.THROW && spec.get(HitDef.BREAKABLE);
        guardDamage = spec.get(HitDef.GUARD_DAMAGE);
        meter = spec.find(HitDef.METER).orElse(-1);
        juggleCost = spec.get(HitDef.JUGGLE);
        starter = spec.fixed(HitDef.STARTER);
        minimum = spec.fixed(HitDef.MINIMUM);
        Spec<ContactDef> usual = rules.get(RulesDef.CONTACT);
        for (Posture posture : Posture.values()) {
            for (Exposure exposure : Exposure.values()) {
                landed[index(posture, exposure)] = new Outcome(new HitCase(spec, posture, exposure, ticksAfter), usual);
            }
        }
        Outcome plain = landed[index(Posture.STANDING, Exposure.NONE)];
        blocked = new Outcome(spec, plain, ticksAfter, rules.get(RulesDef.GUARD), usual);
        signature = Hashes.add(Hashes.fnv1a(Encoding.encode(spec)), ticksAfter);
        if (blocked.stunTicks() < 0 || Arrays.stream(landed).anyMatch(outcome -> outcome.stunTicks() < 0)) {
            problems.add(
                    spec.where(blocked.stunTicks() < 0 ? HitDef.ON_BLOCK : HitDef.ON_HIT),
                    "the move lasts " + ticksAfter + " ticks after this hit, so its advantage cannot be below -"
                            + ticksAfter);
        }
    }

    /**
     * Bakes a hit.
     *
     * @param ticksAfter how many ticks its move lasts after the first active one, which turns advantage into stun
     * @throws dev.kumite.core.problem.ProblemException if the definition is wrong
     */
    public static Hit of(Spec<HitDef> spec, Spec<RulesDef> rules, int ticksAfter) {
        var problems = new Problems();
        var hit = new Hit(spec, rules, ticksAfter, problems);
        problems.throwIfAny();
        return hit;
    }

    @SuppressWarnings("EnumOrdinal") // The index never leaves this class.
    private static int index(Posture posture, Exposure exposure) {
        return posture.ordinal() * EXPOSURES + exposure.ordinal();
    }

    /** Returns what it was baked from. */
    public Spec<HitDef> definition() {
        return definition;
    }

    /** Returns its kind. */
    public HitKind kind() {
        return kind;
    }

    /** Returns where it reaches. */
    public List<Box> boxes() {
        return boxes;
    }

    /** Returns what it does to a victim who does not stop it. */
    public Outcome outcome(Posture posture, Exposure exposure) {
        return landed[index(posture, exposure)];
    }

    /** Returns what it does to a blocker. */
    public Outcome blocked() {
        return blocked;
    }

    /** Returns whether a guard in this posture stops it. */
    public boolean isBlockedBy(Posture posture) {
        return kind != HitKind.THROW && (blockers & Heights.bit(posture)) != 0;
    }

    /** Returns whether it is a throw that its victim can break. */
    public boolean isBreakable() {
        return breakable;
    }

    /** Returns what blocking it takes from the guard meter. */
    public int guardDamage() {
        return guardDamage;
    }

    /** Returns the super meter that it earns, or -1 if the ruleset decides. */
    public int meter() {
        return meter;
    }

    /** Returns what it takes from a combo's juggle budget. */
    public int juggleCost() {
        return juggleCost;
    }

    /** Returns the scale, in thousandths, of the rest of a combo that it starts. */
    public int starter() {
        return starter;
    }

    /** Returns the least share of its damage that it deals, in thousandths. */
    public int minimum() {
        return minimum;
    }

    /** Returns its damage before scaling, or 0 if that is a formula. */
    public int power() {
        return power;
    }

    int priority() {
        return priority;
    }

    boolean isPiercing() {
        return piercing;
    }

    /** Equal only for hits that do the same in every case. */
    long signature() {
        return signature;
    }

    boolean reaches(Posture posture) {
        if (posture == Posture.DOWNED) {
            return reachesDowned;
        }
        return kind != HitKind.THROW || air == (posture == Posture.AIRBORNE);
    }
}
