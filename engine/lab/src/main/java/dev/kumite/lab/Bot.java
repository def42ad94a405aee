package dev.kumite.lab;

import dev.kumite.core.Fixed;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Status;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.Directions;
import dev.kumite.lab.Technique.Use;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A simple computer opponent. It learns any fighter from its data, sees only what a player could, and answers only with
 * controller input. The same seed in the same match gives the same inputs.
 *
 * <p>It allocates nothing after construction and is not thread-safe. Its memory is outside the match's state, so to roll
 * back or replay a match, keep the inputs that it gave.
 */
public final class Bot {
    /** What it does with the stick between moves. */
    private enum Plan {
        WAIT,
        APPROACH,
        RETREAT,
        GUARD,
        CIRCLE,
        JUMP
    }

    private static final int STEP = Fixed.of(40);
    private static final int CLOSE = Fixed.of(110);
    private static final int JUMP_LENGTH = Fixed.of(230);
    private static final int JUMP_IN_DISTANCE = Fixed.of(300);
    private static final int CHARGE_TICKS = 64;

    // The weight of doing nothing, against those that Tactics gives to moves.
    private static final int PATIENCE = 55;
    private static final int PATIENCE_IN_COMBO = 18;

    private final Match match;
    private final Player player;
    private final Random random;
    private final Footing footing;
    private final Hands hands;
    private final Reflex reflex;
    private final Tactics tactics;

    private Plan plan = Plan.WAIT;
    private int planTicks;
    private boolean wasInHitstop;

    /**
     * Makes a bot for one slot of a match. Bots with one seed in different slots play differently.
     *
     * @throws ProblemException if the match has no such slot
     */
    public Bot(Match match, int slot, long seed) {
        if (slot < 0 || slot >= match.playerCount()) {
            throw new ProblemException("the match has slots 0 to " + (match.playerCount() - 1) + ", not " + slot);
        }
        this.match = match;
        player = match.players().get(slot);
        random = new Random(Hashes.add(Hashes.add(Hashes.START, seed), slot));
        footing = new Footing(match);
        hands = new Hands(Footing.blockButton(match.rules()));
        reflex = new Reflex(match, footing, random);
        tactics = new Tactics(player, footing, hands, random);
    }

    /** Returns its input word for the next step. Call it once before each. */
    public long nextInput() {
        Body body = player.body();
        Body target = body.target();
        long input = hands.areBusy() ? hands.next() : target == null || !isFighting() ? 0 : decide(body, target);
        hands.note(input, body);
        return input;
    }

    private boolean isFighting() {
        return match.rounds().phase() == Rounds.Phase.FIGHT;
    }

    private long decide(Body body, Body target) {
        boolean contact = body.hitstop() > 0 && !wasInHitstop;
        wasInHitstop = body.hitstop() > 0;
        reflex.watch(body);
        Technique technique = pick(body, target, contact);
        if (technique != null) {
            return hands.enter(technique, body);
        }
        if (body.status() == Status.HITSTUN && !body.isGrounded() && chance(15)) {
            return Long.lowestOneBit(~Directions.ALL); // Some rulesets wait for a button before recovering in the air.
        }
        if (body.status() == Status.BLOCKSTUN || reflex.blocks()) {
            return reflex.guard(body, target);
        }
        return body.move() != null && tactics.charges(body) ? reflex.guard(body, target) : follow(body, target);
    }

    private @Nullable Technique pick(Body body, Body target, boolean contact) {
        return switch (body.status()) {
            case STAND, WALK, CROUCH -> planTicks > 0 || reflex.blocks() ? null : think(body, target);
            case AIR -> body.velocityY() < 0 && chance(25) ? tactics.choose(body, target, PATIENCE_IN_COMBO) : null;
            case MOVE -> contact ? tactics.choose(body, target, PATIENCE_IN_COMBO) : null;
            case THROWN -> body.statusTicks() == 4 && chance(30) ? tactics.throwBreak(body) : null;
            case HITSTUN -> contact && body.combo().hits() > 2 && chance(30) ? tactics.find(body, Use.ESCAPE) : null;
            case KNOCKDOWN ->
                body.statusTicks() == 3 && chance(40) && footing.isSafe(body, -JUMP_LENGTH)
                        ? tactics.find(body, Use.ESCAPE)
                        : null;
            default -> null;
        };
    }

    /** Makes a new plan, and perhaps picks a move to do first. */
    private @Nullable Technique think(Body body, Body target) {
        if (!footing.isLinedUp(body, target)) {
            adopt(Plan.APPROACH, 2);
            return null;
        }
        boolean down = target.status() == Status.KNOCKDOWN || target.status() == Status.KO;
        Technique technique = down ? null : tactics.choose(body, target, PATIENCE);
        if (technique != null) {
            adopt(chance(35) ? Plan.GUARD : Plan.WAIT, 4 + random.nextInt(10));
            return technique;
        }
        makePlan(body, Footing.distance(body, target));
        return plan == Plan.JUMP && !footing.jumpsWithUp() ? tactics.find(body, Use.JUMP) : null;
    }

    private void makePlan(Body body, int distance) {
        int roll = random.nextInt(100);
        if (roll < 12 && distance < JUMP_IN_DISTANCE && footing.isSafe(body, JUMP_LENGTH)) {
            adopt(Plan.JUMP, 1);
        } else if (roll < 45 && tactics.charges(body)) {
            adopt(Plan.GUARD, Math.max(1, CHARGE_TICKS - hands.chargeTicks()));
        } else if (roll < 24 && footing.circles() && footing.isSafe(body, -STEP)) {
            adopt(Plan.CIRCLE, 8 + random.nextInt(16));
        } else if (roll < 70 && distance > CLOSE) {
            adopt(Plan.APPROACH, 8 + random.nextInt(14));
        } else {
            adopt(roll < 85 ? Plan.GUARD : roll < 95 ? Plan.RETREAT : Plan.WAIT, 8 + random.nextInt(14));
        }
    }

    private void adopt(Plan next, int ticks) {
        plan = next;
        planTicks = ticks;
    }

    /** A plan's time runs only while the fighter is free on the ground. */
    private long follow(Body body, Body target) {
        if (body.status().isFree() && body.isGrounded()) {
            planTicks--;
        } else if (body.status() != Status.PRE_JUMP) {
            return plan == Plan.GUARD ? reflex.guard(body, target) : 0;
        }
        return switch (plan) {
            case WAIT -> 0;
            case APPROACH -> !footing.jumpsWithUp() || footing.isSafe(body, STEP) ? footing.toward(body, target) : 0;
            case RETREAT -> footing.isSafe(body, -STEP) ? footing.away(body, target) : 0;
            case GUARD -> footing.isSafe(body, -STEP) || target.isGrounded() ? reflex.guard(body, target) : 0;
            case CIRCLE -> Directions.UP;
            case JUMP -> footing.toward(body, target) | (footing.jumpsWithUp() ? Directions.UP : 0);
        };
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
