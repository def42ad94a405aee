package dev.kumite.lab.bot;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Status;
import dev.kumite.lab.bot.Plan.Stick;
import dev.kumite.lab.bot.Skill.Use;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Rules of thumb. Each move that a fighter could do gets a weight for the situation, and plans are drawn by those
 * weights. They serve for the bot's own fighter and for guessing at its rival's.
 */
final class Tactics {
    private static final int SHOT_DISTANCE = Fixed.of(150);
    private static final int DASH_DISTANCE = Fixed.of(130);
    private static final int CLOSE = Fixed.of(45);
    private static final int JUMP_LENGTH = Fixed.of(230);
    private static final int JUMP_IN_DISTANCE = Fixed.of(230);
    private static final int STEP = Fixed.of(40);

    /** A poke that falls short by no more than this may catch a step forward. */
    private static final int NEAR_MISS = Fixed.of(25);

    private static final int CHARGE_TICKS = 50;
    private static final int UNSAFE = -7;
    private static final int QUICK = 9;

    /** A jump's attack is timed to hit this long before the landing. */
    private static final int DEEP_TICKS = 8;

    private final Lore lore;
    private final Footing footing;
    private final Random random;

    // Scratch: what the last weighing found.
    private Skill[] skills = new Skill[0];
    private final int[] weights;
    private int total;
    private int busy;
    private int open;
    private boolean asCancel;

    Tactics(Lore lore, Footing footing, Random random, int mostSkills) {
        this.lore = lore;
        this.footing = footing;
        this.random = random;
        weights = new int[mostSkills];
    }

    /**
     * Weighs what a body could do next, or could cancel its move into.
     *
     * @param sharp whether it notices that a hit would be sure
     */
    void weigh(Body body, Body target, Hands hands, boolean cancelling, boolean sharp) {
        skills = lore.skills(body);
        asCancel = cancelling;
        busy = cancelling ? body.hitstop() : lore.busyTicks(body);
        open = sharp ? lore.openTicks(target) : 0;
        total = 0;
        boolean linedUp = footing.isLinedUp(body, target);
        for (int i = 0; i < skills.length; i++) {
            Skill skill = skills[i];
            boolean possible = linedUp
                    && skill.suits(body, cancelling)
                    && hands.areReadyFor(skill)
                    && footing.isSafe(body, skill.travel);
            weights[i] =
                    !possible ? 0 : skill.isAttack() ? attackWeight(skill, body, target) : weight(skill, body, target);
            total += weights[i];
        }
    }

    /** Draws one of the moves weighed, which is not drawn again, or with the given weight none. */
    boolean drawMove(Plan plan, int weightOfNone) {
        int roll = total == 0 ? 0 : random.nextInt(total + weightOfNone);
        for (int i = 0; i < skills.length; i++) {
            roll -= weights[i];
            if (roll < 0) {
                total -= weights[i];
                weights[i] = 0;
                plan.set(Stick.GUARD, asCancel ? 0 : Math.max(0, busy - skills[i].entryTicks), skills[i]);
                return true;
            }
        }
        return false;
    }

    /** Draws a way to move about, for a body on the ground. */
    void drawFootwork(Plan plan, Body body, Body target, Hands hands) {
        int gap = Footing.gap(body, target);
        int roll = random.nextInt(100);
        int ticks = lore.busyTicks(body) + 6 + random.nextInt(12);
        if (!footing.isLinedUp(body, target)) {
            plan.set(Stick.APPROACH, 4, null);
        } else if (roll < 10 && mayJumpIn(body, target)) {
            jumpIn(plan, body);
        } else if (roll < 35 && lore.charges(body) && hands.chargeTicks() < CHARGE_TICKS) {
            plan.set(Stick.GUARD, CHARGE_TICKS - hands.chargeTicks(), null);
        } else if (roll < 22 && footing.circles() && footing.isSafe(body, -STEP)) {
            plan.set(Stick.CIRCLE, ticks, null);
        } else if (roll < (gap > CLOSE ? 68 : 30)) {
            plan.set(Stick.APPROACH, ticks, null);
        } else {
            plan.set(roll < 82 ? Stick.GUARD : roll < 96 ? Stick.RETREAT : Stick.WAIT, ticks, null);
        }
    }

    boolean mayJumpIn(Body body, Body target) {
        return Footing.gap(body, target) < JUMP_IN_DISTANCE && footing.isSafe(body, JUMP_LENGTH);
    }

    /** Plans a jump forward, with an attack on the way down. */
    void jumpIn(Plan plan, Body body) {
        if (!footing.jumpsWithUp()) {
            plan.set(Stick.APPROACH, lore.busyTicks(body) + 2, lore.find(body, Use.JUMP));
            return;
        }
        Skill attack = null;
        int seen = 0;
        for (Skill skill : lore.skills(body)) {
            boolean fits = skill.use == Use.STRIKE && skill.move.startsInAir() && !skill.isSpecial;
            seen += fits ? skill.damage : 0;
            attack = fits && random.nextInt(seen) < skill.damage ? skill : attack;
        }
        int lead = DEEP_TICKS + (attack == null ? 0 : attack.move.startup());
        plan.set(Stick.JUMP, lore.busyTicks(body) + Math.max(1, lore.jumpTicks(body) - lead), attack);
    }

    private int attackWeight(Skill skill, Body body, Body target) {
        int arrival = Math.max(busy, skill.entryTicks) + skill.move.startup();
        int shortfall = lore.shortfall(skill, body, target, arrival);
        if (shortfall > NEAR_MISS || isOutOfPlay(target, arrival)) {
            return 0;
        }
        boolean plain = !asCancel && body.isGrounded() && !skill.isSpecial && skill.use == Use.STRIKE;
        if (shortfall > 0) {
            return plain && open == 0 ? 2 : 0;
        }
        // What is seldom on offer is taken more readily when it is.
        int keenness = skill.isSeldomReady() ? 5 : 1;
        if (skill.use == Use.THROW) {
            return canThrow(body, target, arrival) ? (skill.hasCost ? 40 : 12) * keenness : 0;
        }
        if (arrival <= open && (skill.use != Use.SHOT || Footing.gap(body, target) < SHOT_DISTANCE)) {
            int worth = skill.damage + (skill.leadsOn ? 500 : 0) + (skill.hasCost ? 1200 : 0);
            return 1 + Math.min(worth, 3000) * Math.min(worth, 3000) / 3000;
        }
        if (target.status() == Status.HITSTUN && !target.isGrounded()) {
            return 0;
        }
        if (!body.isGrounded()) {
            return body.velocityY() < 0 || !target.isGrounded() ? skill.damage / 10 : 0;
        }
        if (!target.isGrounded() && !asCancel) {
            return skill.use == Use.SHOT ? 0 : (skill.isInvulnerable ? 90 : 25) * keenness;
        }
        return pokeWeight(skill, body, target) * keenness;
    }

    private boolean isOutOfPlay(Body target, int arrival) {
        Status status = target.status();
        return status == Status.KO
                || ((status == Status.KNOCKDOWN || status == Status.WAKE_UP) && lore.busyTicks(target) >= arrival);
    }

    private boolean canThrow(Body body, Body target, int arrival) {
        return !asCancel
                && target.isGrounded() == body.isGrounded()
                && (target.isThrowable() || lore.busyTicks(target) + 2 < arrival);
    }

    /** For an attack that can be blocked: quick and safe ones are best, and those that go round the guard. */
    private int pokeWeight(Skill skill, Body body, Body target) {
        if (skill.hasCost) {
            return skill.spendsSurplus(body.meters()) ? 1 : 0;
        }
        if (skill.use == Use.SHOT) {
            return Footing.gap(body, target) > SHOT_DISTANCE ? 7 : 2;
        }
        if (skill.onBlock < UNSAFE || skill.isInvulnerable) {
            return asCancel && !skill.isSeldomReady() ? 0 : 2;
        }
        boolean opens = target.status() == Status.CROUCH ? skill.isOverhead : skill.isLow;
        return (skill.isSpecial ? 3 : skill.move.startup() <= QUICK ? 10 : 6) * (opens ? 2 : 1);
    }

    private int weight(Skill skill, Body body, Body target) {
        int gap = Footing.gap(body, target);
        if (asCancel) {
            return skill.use == Use.TRICK || skill.use == Use.DASH ? 6 : 0;
        }
        return switch (skill.use) {
            case DASH -> gap > DASH_DISTANCE ? 6 : 0;
            case ASSIST -> 8;
            case SWAP -> body.recoverable() > body.health() / 4 ? 14 : 1;
            case TRICK -> gap < DASH_DISTANCE ? 3 : 0;
            case JUMP -> footing.isSafe(body, JUMP_LENGTH) && footing.isSafe(body, -JUMP_LENGTH) ? 1 : 0;
            case STRIKE, THROW, SHOT, ESCAPE -> 0;
        };
    }

    /** Returns a move that gets a body out of stun or off the floor, if there is room for it. */
    @Nullable
    Skill escape(Body body) {
        Skill chosen = null;
        int seen = 0;
        for (Skill skill : lore.skills(body)) {
            // One that costs something is kept for a combo.
            boolean fits = skill.use == Use.ESCAPE
                    && skill.hasCost == (body.status() != Status.KNOCKDOWN)
                    && skill.suits(body, false)
                    && footing.isSafe(body, 2 * skill.travel);
            chosen = fits && random.nextInt(++seen) == 0 ? skill : chosen;
        }
        return chosen;
    }
}
