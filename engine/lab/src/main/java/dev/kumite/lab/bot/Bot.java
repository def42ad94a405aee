package dev.kumite.lab.bot;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.fight.Status;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import dev.kumite.lab.bot.Plan.Stick;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A computer opponent. It learns any fighter from its data, sees the match a {@linkplain Level#reactionTicks reaction
 * time} late, and answers only with controller input. It never learns another player's inputs or the match's random
 * numbers. The same seed in the same match gives the same inputs, though a later release may play otherwise.
 *
 * <p>It allocates nothing after construction and is not thread-safe. Its memory is outside the match's state, so to roll
 * back or replay a match, keep the inputs that it gave.
 */
public final class Bot {
    /** It decides this long before it is free, so that a short command is in on time. */
    private static final int LEAD_TICKS = 2;

    /** It leaves a cancel until this much hitstop is left, to see as much as it can. */
    private static final int CANCEL_TICKS = 6;

    private static final int PATIENCE_IN_COMBO = 25;
    private static final int THROW_BREAK_PERCENT = 45;
    private static final int ESCAPE_PERCENT = 50;
    private static final long ANY_BUTTON = Long.lowestOneBit(~Directions.ALL);

    private final Level level;
    private final Sight sight;
    private final Player player;
    private final Random random;
    private final Lore lore;
    private final Hands hands;
    private final Tactics tactics;
    private final @Nullable Search search;
    private final @Nullable Trace throwBreak;
    private final Plan plan = new Plan();

    private long input;
    private int breakTick = Integer.MAX_VALUE;
    private boolean weighedCancel;

    // What it pictured on the tick before.
    private Status lastStatus = Status.STAND;
    private int lastHitsTaken;
    private @Nullable Move lastRivalMove;
    private boolean wasThreatened;

    /**
     * Makes a bot for one slot of a match. Bots with one seed in different slots play differently.
     *
     * @throws ProblemException if the match has no such slot
     */
    public Bot(Match match, int slot, Level level, long seed) {
        if (slot < 0 || slot >= match.playerCount()) {
            throw new ProblemException("the match has slots 0 to " + (match.playerCount() - 1) + ", not " + slot);
        }
        this.level = level;
        sight = new Sight(match, slot, level.reactionTicks());
        Match picture = sight.picture;
        player = picture.players().get(slot);
        random = new Random(Hashes.add(Hashes.add(Hashes.START, seed), slot));
        lore = new Lore(picture);
        var footing = new Footing(picture);
        hands = new Hands(picture, footing, 0);
        int mostSkills = picture.bodies().stream()
                .mapToInt(body -> lore.skills(body).length)
                .max()
                .orElse(0);
        tactics = new Tactics(lore, footing, random, mostSkills);
        search = level == Level.HARD ? new Search(sight, lore, footing, tactics, random) : null;
        throwBreak = picture.rules()
                .throwBreak()
                .map(command -> command.example(picture.rules().buttons()))
                .orElse(null);
    }

    /**
     * Returns its input word for the next step. Call it before each; asked twice on one tick, it answers the same. It
     * holds nothing for its first reaction time, and for another after the match is put back to an earlier tick.
     */
    public long nextInput() {
        if (sight.hasMoved()) {
            input = sight.look() ? play() : 0;
            sight.give(input);
        }
        return input;
    }

    /** Returns how many ticks it has simulated, to picture the present and to search. */
    long simulatedTicks() {
        return sight.steps();
    }

    private long play() {
        Body body = player.body();
        Body target = body.target();
        if (search != null) {
            search.earn();
        }
        if (target == null || sight.picture.rounds().phase() != Rounds.Phase.FIGHT) {
            adopt(Stick.WAIT, 0, null);
            return 0;
        }
        if (!hands.areEntering()) {
            think(body, target);
        }
        lastStatus = body.status();
        lastHitsTaken = body.combo().hits();
        if (throwBreak != null && breakTick < throwBreak.length()) {
            return throwBreak.held(breakTick++, body.facingRight());
        }
        // Some rulesets wait for a button before recovering in the air.
        boolean recovers = body.status() == Status.HITSTUN && !body.isGrounded() && body.stunLeft() == 0 && chance(20);
        return hands.next(body, target) | (recovers ? ANY_BUTTON : 0);
    }

    private void think(Body body, Body target) {
        boolean threatened = Threats.to(body, sight.picture) != null;
        boolean news = threatened != wasThreatened || (target.move() != lastRivalMove && target.move() != null);
        wasThreatened = threatened;
        lastRivalMove = target.move();
        boolean mayCancel = mayCancel(body);
        if (mayCancel && !weighedCancel) {
            decide(body, target, true);
        } else if (body.status() == Status.AIR) {
            decideInAir(body, target);
        } else if (body.status() == Status.PRE_JUMP) {
            return;
        } else if (lore.busyTicks(body) > LEAD_TICKS || !body.isGrounded()) {
            endure(body);
        } else if (news || hands.areDone()) {
            decide(body, target, false);
        }
        weighedCancel = mayCancel;
    }

    private static boolean mayCancel(Body body) {
        Move move = body.move();
        if (move == null) {
            return false;
        }
        return body.status() == Status.DASH
                ? body.moveTick() == move.duration() / 2
                : body.hitstop() > 0 && body.hitstop() <= CANCEL_TICKS;
    }

    private void decide(Body body, Body target, boolean cancelling) {
        if (search != null && search.choose(plan, body, target, hands, cancelling)) {
            hands.start(plan);
            return;
        }
        boolean guards = !cancelling && wasThreatened && chance(level.guardPercent);
        tactics.weigh(body, target, hands, cancelling, chance(level.sharpPercent));
        // A jump is met with an attack, if one fits, and anything else with a guard.
        boolean attacks = (!guards || !target.isGrounded())
                && tactics.drawMove(plan, cancelling ? PATIENCE_IN_COMBO : level.patience);
        if (!attacks && (guards || cancelling)) {
            plan.set(Stick.GUARD, guards ? 2 * CANCEL_TICKS : 0, null);
        } else if (!attacks) {
            tactics.drawFootwork(plan, body, target, hands);
        }
        hands.start(plan);
    }

    private void decideInAir(Body body, Body target) {
        if (lastStatus != Status.AIR || hands.areDone()) {
            tactics.weigh(body, target, hands, false, chance(level.sharpPercent));
            if (!tactics.drawMove(plan, level.patience)) {
                plan.set(Stick.GUARD, LEAD_TICKS, null);
            }
            hands.start(plan);
        }
    }

    /** While it cannot act: drops a plan that has been interrupted, and looks for a way out. */
    private void endure(Body body) {
        Status status = body.status();
        boolean changed = status != lastStatus || body.combo().hits() > lastHitsTaken;
        if (!changed || !(status.isReeling() || status == Status.BLOCKSTUN)) {
            return;
        }
        if (status == Status.THROWN && chance(THROW_BREAK_PERCENT * level.sharpPercent / 100)) {
            breakTick = 0;
        }
        boolean escapes = (status == Status.KNOCKDOWN || body.combo().hits() > 2) && chance(ESCAPE_PERCENT);
        adopt(Stick.GUARD, 0, escapes ? tactics.escape(body) : null);
    }

    private void adopt(Stick stick, int ticks, @Nullable Skill skill) {
        plan.set(stick, ticks, skill);
        hands.start(plan);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
