package dev.kumite.fight.contact;

import dev.kumite.core.Fixed;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Posture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One attack touching one target on one tick. It belongs to its {@link ContactResolver}, which reuses it on the next.
 * Not thread-safe. No method allocates.
 *
 * @param <C> the game's type of fighter
 */
public final class Contact<C extends Combatant> {
    private @Nullable C attacker;
    private @Nullable C target;
    private @Nullable Hit hit;
    private @Nullable Outcome outcome;
    private int power;
    private int scale;
    private boolean direct;
    private int directionX;
    private int directionZ;
    private Exposure exposure = Exposure.NONE;
    private int damage;
    private int stunBonus;
    Verdict verdict = Verdict.MISSED;
    Verdict next = Verdict.MISSED;
    int merged;
    boolean leads;

    Contact() {}

    void reset(C attacker, C target, Hit hit) {
        this.attacker = attacker;
        this.target = target;
        this.hit = hit;
        outcome = hit.blocked();
        power = hit.power();
        scale = Fixed.ONE;
        direct = hit.kind() != HitKind.PROJECTILE;
        directionX = 0;
        directionZ = 0;
        exposure = Exposure.NONE;
        damage = 0;
        stunBonus = 0;
        verdict = Verdict.MISSED;
        merged = 1;
        leads = false;
    }

    /** Decides what the target's own defences make of it, as though it were the tick's only contact. */
    void judgeAlone() {
        C victim = target();
        HitKind kind = hit().kind();
        if (victim.isInvulnerableTo(kind)
                || !hit().reaches(victim.posture())
                || (kind == HitKind.THROW && !victim.isThrowable())) {
            return;
        }
        Posture guard = victim.guardAgainst(this);
        Armor armor = victim.armor();
        if (victim.parries(kind)) {
            settle(Verdict.PARRIED, hit().blocked(), Exposure.NONE);
            damage = 0;
        } else if (guard != null && hit().isBlockedBy(guard)) {
            settle(Verdict.BLOCKED, hit().blocked(), Exposure.NONE);
        } else if (kind != HitKind.THROW && armor != null && armor.absorbs(hit())) {
            settle(Verdict.ABSORBED, hit().outcome(victim.posture(), Exposure.NONE), Exposure.NONE);
            damage = armor.reduce(damage);
        } else {
            Exposure caught = victim.exposure();
            settle(
                    kind == HitKind.THROW ? Verdict.THROWN : Verdict.HIT,
                    hit().outcome(victim.posture(), caught),
                    caught);
        }
    }

    private void settle(Verdict result, Outcome effect, Exposure caught) {
        verdict = result;
        outcome = effect;
        exposure = caught;
        damage = Fixed.times(effect.damage(power), scale);
    }

    /** Before resolving: sets the damage, for a hit whose damage is an expression. */
    public Contact<C> withPower(int damageBeforeBonuses) {
        if (damageBeforeBonuses < 0) {
            throw new IllegalArgumentException("damage cannot be negative: " + damageBeforeBonuses);
        }
        power = damageBeforeBonuses;
        return this;
    }

    /** Before resolving: multiplies its damage in every case, by a ratio in thousandths. */
    public Contact<C> withScale(int ratio) {
        scale = ratio;
        return this;
    }

    /** Before resolving: says that something spawned delivers it, so it cannot trade with a hit on its owner. */
    public Contact<C> fromAfar() {
        direct = false;
        return this;
    }

    /** Before resolving: sets the way that it pushes the target, as a unit vector in thousandths. */
    public Contact<C> toward(int x, int z) {
        directionX = x;
        directionZ = z;
        return this;
    }

    /** After resolving: changes the damage. */
    public void setDamage(int amount) {
        damage = Math.max(0, amount);
    }

    /** After resolving: lengthens the stun, or shortens it. */
    public void addStun(int ticks) {
        stunBonus += ticks;
    }

    /** Returns who attacks. */
    public C attacker() {
        return Objects.requireNonNull(attacker);
    }

    /** Returns who is touched. */
    public C target() {
        return Objects.requireNonNull(target);
    }

    /** Returns the attack. */
    public Hit hit() {
        return Objects.requireNonNull(hit);
    }

    /** Returns the attack's damage before any bonus or defence. */
    public int power() {
        return power;
    }

    /** Returns whether the attacker's own body delivers it. */
    public boolean isDirect() {
        return direct;
    }

    /** Returns the x of the way that it pushes, in thousandths. */
    public int directionX() {
        return directionX;
    }

    /** Returns the z of the way that it pushes, in thousandths. */
    public int directionZ() {
        return directionZ;
    }

    /** Returns what became of it. */
    public Verdict verdict() {
        return verdict;
    }

    /** Returns the case of the hit that applies. */
    public Outcome outcome() {
        return Objects.requireNonNull(outcome);
    }

    /** Returns whether it is a counter hit or a punish counter. */
    public Exposure exposure() {
        return exposure;
    }

    /** Returns its damage, before combo scaling. */
    public int damage() {
        return verdict.spendsAttack() && verdict != Verdict.VETOED ? damage : 0;
    }

    /** Returns the target's stun, or its untechable time if it is launched, before combo decay. */
    public int stunTicks() {
        return Math.max(
                0,
                stunBonus
                        + (outcome().launches()
                                ? outcome().untechableTicks()
                                : outcome().stunTicks()));
    }

    /** Returns whether it is the one contact whose outcome its target takes. */
    public boolean leads() {
        return leads;
    }

    /** Returns how many fully tied contacts, itself included, merged into the target's one outcome. */
    public int merged() {
        return merged;
    }
}
