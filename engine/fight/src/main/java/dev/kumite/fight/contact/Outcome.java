package dev.kumite.fight.contact;

import dev.kumite.core.Fixed;
import dev.kumite.fight.define.Chip;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.ReactionDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.spec.Spec;
import java.util.Optional;

/**
 * What a hit does in one case, with every default filled in. Lengths are thousandths of a centimetre, and speeds are
 * those a tick. Immutable.
 */
public final class Outcome {
    private static final int THE_HITS_OWN = -1;

    private final int damage;
    private final int damageScale;
    private final int stunTicks;
    private final int untechableTicks;
    private final int pushback;
    private final boolean launches;
    private final int launchX;
    private final int launchY;
    private final int launchZ;
    private final Knockdown knockdown;
    private final boolean wallBounce;
    private final boolean groundBounce;
    private final int hitstop;
    private final int victimHitstop;

    /** Bakes the outcome of a hit that lands. */
    Outcome(HitCase given, Spec<ContactDef> usual) {
        hitstop = given.find(ReactionDef.HITSTOP).orElse(usual.get(ContactDef.HITSTOP));
        victimHitstop = given.find(ReactionDef.VICTIM_HITSTOP).orElse(hitstop);
        damage = given.damage().orElse(THE_HITS_OWN);
        damageScale = given.damageBonus(usual);
        int bonus = given.stunBonus(usual);
        stunTicks = given.stun(hitstop - victimHitstop).orElse(usual.get(ContactDef.HITSTUN)) + bonus;
        Optional<Integer> untechable = given.find(ReactionDef.UNTECHABLE);
        untechableTicks = untechable.map(ticks -> ticks + bonus).orElse(stunTicks);
        pushback = given.find(ReactionDef.PUSHBACK)
                .orElse(usual.get(ContactDef.PUSHBACK))
                .thousandths();
        wallBounce = given.find(ReactionDef.WALL_BOUNCE).orElse(false);
        groundBounce = given.find(ReactionDef.GROUND_BOUNCE).orElse(false);

        Optional<Spec<VelocityDef>> launch = given.find(ReactionDef.LAUNCH);
        boolean offItsFeet = given.posture() == Posture.AIRBORNE || given.posture() == Posture.DOWNED;
        boolean crumples = given.find(ReactionDef.CRUMPLE).orElse(false);
        boolean falls = crumples || given.posture() == Posture.DOWNED || (launch.isPresent() && untechable.isEmpty());
        knockdown = given.find(ReactionDef.KNOCKDOWN).orElse(falls ? Knockdown.SOFT : Knockdown.NONE);
        launches = offItsFeet
                || (!crumples && (launch.isPresent() || knockdown != Knockdown.NONE || wallBounce || groundBounce));
        Spec<VelocityDef> velocity = launch.orElse(usual.get(ContactDef.AIR_LAUNCH));
        launchX = velocity.fixed(VelocityDef.X, 0);
        launchY = velocity.fixed(VelocityDef.Y, 0);
        launchZ = velocity.fixed(VelocityDef.Z, 0);
    }

    /** Bakes the outcome of a hit that is blocked. */
    Outcome(Spec<HitDef> hit, Outcome landed, int ticksAfter, Spec<GuardDef> guard, Spec<ContactDef> usual) {
        damage = guard.get(GuardDef.CHIP) == Chip.NONE ? 0 : hit.get(HitDef.CHIP);
        damageScale = Fixed.ONE;
        hitstop = hit.find(HitDef.BLOCK_HITSTOP).orElse(landed.hitstop);
        victimHitstop = hit.find(HitDef.BLOCK_HITSTOP).orElse(landed.victimHitstop);
        stunTicks = hit.find(HitDef.ON_BLOCK)
                .map(advantage -> advantage + ticksAfter + hitstop - victimHitstop)
                .or(() -> hit.find(HitDef.BLOCKSTUN))
                .orElse(usual.get(ContactDef.BLOCKSTUN));
        untechableTicks = stunTicks;
        pushback = hit.fixed(HitDef.BLOCK_PUSHBACK, landed.pushback);
        launches = false;
        launchX = 0;
        launchY = 0;
        launchZ = 0;
        knockdown = Knockdown.NONE;
        wallBounce = false;
        groundBounce = false;
    }

    int damage(int power) {
        return Fixed.times(damage == THE_HITS_OWN ? power : damage, damageScale);
    }

    /** Returns the ticks of stun on the ground after the contact tick, hitstop aside. */
    public int stunTicks() {
        return stunTicks;
    }

    /** Returns the ticks before a launched victim can recover. */
    public int untechableTicks() {
        return untechableTicks;
    }

    /** Returns how far a victim who is not launched slides. */
    public int pushback() {
        return pushback;
    }

    /** Returns whether the victim flies. */
    public boolean launches() {
        return launches;
    }

    /** Returns a launched victim's speed away from the attacker. */
    public int launchX() {
        return launchX;
    }

    /** Returns a launched victim's upward speed. */
    public int launchY() {
        return launchY;
    }

    /** Returns a launched victim's sideways speed, away from the camera. */
    public int launchZ() {
        return launchZ;
    }

    /** Returns how the victim falls: on landing if it is launched, and otherwise when its stun ends. */
    public Knockdown knockdown() {
        return knockdown;
    }

    /** Returns whether a launched victim may bounce off a wall. */
    public boolean wallBounce() {
        return wallBounce;
    }

    /** Returns whether a launched victim may bounce off the floor. */
    public boolean groundBounce() {
        return groundBounce;
    }

    /** Returns the ticks for which the attacker freezes. */
    public int hitstop() {
        return hitstop;
    }

    /** Returns the ticks for which the victim freezes. */
    public int victimHitstop() {
        return victimHitstop;
    }
}
