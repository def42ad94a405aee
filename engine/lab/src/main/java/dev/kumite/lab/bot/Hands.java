package dev.kumite.lab.bot;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.input.Directions;
import dev.kumite.input.Numpad;
import dev.kumite.lab.bot.Plan.Stick;

/** Hands on a controller: they turn one plan at a time into input, and keep count of the charge. */
final class Hands {
    private static final int STEP = Fixed.of(40);

    private final Match match;
    private final Footing footing;
    private final int reactionTicks;
    private final Plan plan = new Plan();

    private int tick;
    private boolean facingRight;
    private int backTicks;
    private int downTicks;

    /** Their guard rises to meet an overhead once it is this many ticks old. */
    Hands(Match match, Footing footing, int reactionTicks) {
        this.match = match;
        this.footing = footing;
        this.reactionTicks = reactionTicks;
    }

    void start(Plan next) {
        plan.set(next);
        tick = 0;
    }

    /** Starts a plan with the charge that other hands hold. */
    void start(Plan next, Hands from) {
        start(next);
        backTicks = from.backTicks;
        downTicks = from.downTicks;
    }

    /** Returns whether they are in the middle of a command. */
    boolean areEntering() {
        return tick > plan.ticks && !areDone();
    }

    boolean areDone() {
        Skill skill = plan.skill;
        return tick >= plan.ticks + (skill == null ? 0 : skill.entryTicks + 1);
    }

    /** Returns for how long down-back has been held. */
    int chargeTicks() {
        return Math.min(backTicks, downTicks);
    }

    /** Returns whether any charge that a skill needs has been held. */
    boolean areReadyFor(Skill skill) {
        return skill.chargeTicks == 0
                || ((skill.trace.held(0, true) & Directions.DOWN) != 0 ? downTicks : backTicks) >= skill.chargeTicks;
    }

    /** Returns the next input. */
    long next(Body body, Body target) {
        Skill skill = plan.skill;
        long input = tick < plan.ticks
                ? hold(plan.stick, body, target)
                : skill == null || areDone() ? guard(body, target) : enter(skill, body);
        tick++;
        Numpad direction = Numpad.of(input, body.facingRight());
        backTicks = direction.forward() < 0 ? backTicks + 1 : 0;
        downTicks = direction.up() < 0 ? downTicks + 1 : 0;
        return input;
    }

    private long enter(Skill skill, Body body) {
        facingRight = tick == plan.ticks ? body.facingRight() : facingRight;
        long input = skill.trace.held(skill.chargeTicks + tick - plan.ticks, facingRight);
        if (skill.entryTicks == 0 && (input & Directions.ALL) == Directions.DOWN && backTicks > 0) {
            input |= facingRight ? Directions.LEFT : Directions.RIGHT; // A crouching attack need not cost the charge.
        }
        // Where a button blocks, holding it keeps the fighter from walking and turning in the middle of a motion.
        return input | (skill.isSpecial ? match.rules().blockButton() : 0);
    }

    private long hold(Stick stick, Body body, Body target) {
        return switch (stick) {
            case WAIT -> 0;
            case APPROACH -> !footing.jumpsWithUp() || footing.isSafe(body, STEP) ? footing.toward(body, target) : 0;
            case RETREAT -> footing.isSafe(body, -STEP) ? footing.away(body, target) : guard(body, target);
            case GUARD -> guard(body, target);
            case CIRCLE -> Directions.UP;
            case JUMP ->
                footing.toward(body, target) | (footing.jumpsWithUp() && body.isGrounded() ? Directions.UP : 0);
        };
    }

    /** Blocks low, until something comes that a crouch does not stop. */
    private long guard(Body body, Body target) {
        Actor threat = Threats.to(body, match);
        boolean stands = threat != null
                && Threats.isOverhead(threat, reactionTicks)
                && (threat.move() != null || footing.isSafe(body, -STEP));
        return footing.guard(body, threat == null ? target : threat) | (stands ? 0 : Directions.DOWN);
    }
}
