package dev.kumite.lab.bot;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Status;
import dev.kumite.lab.bot.Plan.Stick;
import java.util.Arrays;
import java.util.Random;

/**
 * Picks a plan by trying several on the bot's picture of the match, each against the same few guesses at what the rival
 * will do. Plans and guesses are both drawn by {@link Tactics}, so its play is mixed and hard to read.
 */
final class Search {
    /** The simulated ticks that it earns on each real one. */
    static final int ALLOWANCE = 27;

    /** The most that it can save up. It starts no more trials on a tick once that is spent. */
    static final int MOST_SAVED = 900;

    private static final int LEAST_SAVED = 200;
    private static final int MOST_GUESSES = 5;
    private static final int MOST_PLANS = 12;

    // The length of one trial: at least, at most, and at most once an attack is landing.
    private static final int SHORTEST = 10;
    private static final int LONGEST = 48;
    private static final int LONGEST_FLURRY = 180;

    /** The rival is taken to be as quick as a good player. */
    private static final int RIVAL_REACTION = 16;

    // What a trial cannot see, in the units of Odds.
    private static final int CANCEL = 400;
    private static final int PRESSURE = 70;
    private static final int METER = 1100;
    private static final int SURPLUS_METER = 400;
    private static final int JUMP_RISK = 120;
    private static final int CHARGE_TICK = 3;
    private static final int FULL_CHARGE = 50;
    private static final int TEAMWORK = 200;
    private static final int WHIM = 70;
    private static final int COVER = 600;

    /** How many more times the worst case counts. The rival may have begun something that has not been seen yet. */
    private static final int CAUTION = 2;

    private static final int POKE_RANGE = Fixed.of(130);
    private static final int FLURRY_DISTANCE = Fixed.of(250);

    private final Sight sight;
    private final Match picture;
    private final Lore lore;
    private final Tactics tactics;
    private final Random random;
    private final Odds odds;
    private final Habits habits = new Habits();
    private final State present;
    private final Hands ours;
    private final Hands theirs;
    private final Hands uncharged;
    private final Plan[] guesses = new Plan[MOST_GUESSES];
    private final Plan[] tried = new Plan[MOST_PLANS];

    private int saved = MOST_SAVED;
    private int guessCount;

    // Scratch: what has happened in this trial.
    private boolean hit;
    private boolean wasHit;
    private boolean blocked;
    private boolean met;

    Search(Sight sight, Lore lore, Footing footing, Tactics tactics, Random random) {
        this.sight = sight;
        this.lore = lore;
        this.tactics = tactics;
        this.random = random;
        picture = sight.picture;
        odds = new Odds(picture, lore, footing);
        present = picture.state().copy();
        ours = new Hands(picture, footing, 0);
        theirs = new Hands(picture, footing, RIVAL_REACTION);
        uncharged = new Hands(picture, footing, RIVAL_REACTION);
        Arrays.setAll(guesses, i -> new Plan());
        Arrays.setAll(tried, i -> new Plan());
    }

    /** Call it once a tick. */
    void earn() {
        saved = Math.min(MOST_SAVED, saved + ALLOWANCE);
    }

    /** Sets the best plan that it finds, or returns false if it cannot afford to look. */
    boolean choose(Plan best, Body body, Body target, Hands hands, boolean cancelling) {
        if (saved < LEAST_SAVED) {
            return false;
        }
        present.copyFrom(picture.state());
        guess(target, body);
        tactics.weigh(body, target, hands, cancelling, true);
        int bestWorth = Integer.MIN_VALUE;
        for (int count = 0; count < MOST_PLANS && saved > 0; count++) {
            Plan plan = tried[count];
            propose(count, body, target, hands, cancelling);
            if (!isRepeat(count)) {
                int worth = worth(plan, body, target, hands) + random.nextInt(WHIM);
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best.set(plan);
                }
            }
        }
        habits.note(best);
        return true;
    }

    /** A rival who is committed for a while has one thing left to do. Otherwise it may guard, walk, jump or attack. */
    private void guess(Body rival, Body body) {
        int busy = lore.busyTicks(rival);
        guesses[0].set(Stick.GUARD, 0, null);
        guessCount = 1;
        if (rival.status() == Status.HITSTUN || busy > RIVAL_REACTION) {
            return;
        }
        if (rival.isGrounded()) {
            boolean retreats = random.nextInt(3) == 0;
            guesses[guessCount++].set(
                    retreats ? Stick.RETREAT : Stick.APPROACH, busy + 4 + random.nextInt(RIVAL_REACTION), null);
        }
        if (rival.isGrounded() && tactics.mayJumpIn(rival, body) && random.nextInt(3) == 0) {
            tactics.jumpIn(guesses[guessCount++], rival);
        }
        tactics.weigh(rival, body, uncharged, false, true);
        while (guessCount < MOST_GUESSES && tactics.drawMove(guesses[guessCount], 0)) {
            guesses[guessCount++].ticks += random.nextInt(2);
        }
    }

    private void propose(int count, Body body, Body target, Hands hands, boolean cancelling) {
        Plan plan = tried[count];
        int ticks = (cancelling ? 0 : lore.busyTicks(body)) + SHORTEST;
        boolean steps = !cancelling && count % 4 == 2;
        if (count > 0 && !steps && tactics.drawMove(plan, 0)) {
            return;
        }
        if (count == 0 || cancelling) {
            plan.set(Stick.GUARD, cancelling ? 0 : ticks, null);
        } else if (count == 2) {
            plan.set(Stick.APPROACH, ticks, null);
        } else if (count == 6 && tactics.mayJumpIn(body, target) && (target.move() != null || random.nextInt(4) == 0)) {
            tactics.jumpIn(plan, body);
        } else {
            tactics.drawFootwork(plan, body, target, hands);
            plan.ticks = plan.skill == null ? Math.min(plan.ticks, ticks + SHORTEST / 2) : plan.ticks;
        }
    }

    private boolean isRepeat(int count) {
        for (int earlier = 0; earlier < count; earlier++) {
            if (tried[earlier].isLike(tried[count])) {
                return true;
            }
        }
        return false;
    }

    /** Returns the mean worth of a plan. Guarding, being what players do most, counts twice, and the worst case more. */
    private int worth(Plan plan, Body body, Body target, Hands hands) {
        int sum = 0;
        int worst = Integer.MAX_VALUE;
        for (int i = 0; i < guessCount; i++) {
            ours.start(plan, hands);
            theirs.start(guesses[i]);
            play(body, target);
            int outcome = outcome(plan, body, target);
            sum += (i == 0 ? 2 : 1) * outcome;
            worst = Math.min(worst, outcome);
            picture.state().copyFrom(present);
        }
        return (sum + CAUTION * worst) / (guessCount + 1 + CAUTION)
                + unseenWorth(plan, body, target)
                - (target.status() == Status.HITSTUN ? 0 : habits.wear(plan));
    }

    private void play(Body body, Body target) {
        hit = false;
        wasHit = false;
        blocked = false;
        met = false;
        int rival = target.player().slot();
        int ticks = 0;
        while (ticks < (hit ? LONGEST_FLURRY : LONGEST) && !isSettled(body, target, ticks)) {
            note(sight.step(ours.next(body, target), rival, theirs.next(target, body)), body);
            ticks++;
        }
        saved -= ticks;
    }

    private void note(Events events, Body body) {
        int slot = body.player().slot();
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            boolean lands = event.is(FightEvents.HIT) || event.is(FightEvents.THROW);
            hit |= lands && event.source() == slot;
            wasHit |= (lands || event.is(FightEvents.KO)) && event.target() == slot;
            blocked |= event.is(FightEvents.BLOCK) && event.source() == slot;
            met |= event.is(FightEvents.BLOCK) || event.is(FightEvents.PARRY) || event.is(FightEvents.THROW_BREAK);
        }
    }

    /** A trial ends once the exchange is decided, since {@link Odds} can tell what follows from who is free first. */
    private boolean isSettled(Body body, Body target, int ticks) {
        if (wasHit || met || target.status() == Status.KO) {
            return true;
        }
        boolean shooting = Threats.shot(body, target, FLURRY_DISTANCE) != null;
        if (hit) {
            var move = body.move();
            boolean more = move != null && move.hits().size() > 1 && Threats.isAttacking(body);
            return !(more || shooting || target.status() == Status.THROWN);
        }
        return ticks >= SHORTEST
                && ours.areDone()
                && body.hitstop() == 0
                && !(shooting || Threats.isAttacking(body))
                && Threats.to(body, picture) == null;
    }

    private int outcome(Plan plan, Body body, Body target) {
        Skill skill = plan.skill;
        boolean leadsOn = hit && !wasHit && skill != null && skill.leadsOn && target.isGrounded();
        return odds.of(body, target)
                + (leadsOn ? CANCEL * 4 / (4 + target.combo().hits()) : 0)
                + (blocked ? PRESSURE : 0)
                - (wasHit ? CANCEL : 0)
                + (lore.charges(body) ? CHARGE_TICK * Math.min(FULL_CHARGE, ours.chargeTicks()) : 0);
    }

    private int unseenWorth(Plan plan, Body body, Body target) {
        Skill skill = plan.skill;
        int worth = plan.stick == Stick.JUMP ? -JUMP_RISK : 0;
        if (skill == null) {
            // A rival who has been free for a while may have a hit on the way, which only a guard stops.
            boolean exposed = target.status().isFree() && Footing.gap(body, target) < POKE_RANGE;
            return plan.stick == Stick.GUARD && exposed ? random.nextInt(COVER) : worth;
        }
        if (skill.hasCost) {
            return worth - (skill.spendsSurplus(body.meters()) ? SURPLUS_METER : METER);
        }
        boolean rests = skill.use == Skill.Use.SWAP && body.recoverable() > body.health() / 4;
        return worth + (rests ? 2 * TEAMWORK : skill.use == Skill.Use.TRICK ? WHIM : 0);
    }
}
