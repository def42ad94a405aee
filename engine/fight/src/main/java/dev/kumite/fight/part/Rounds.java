package dev.kumite.fight.part;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.spec.Spec;

/**
 * The timer, the score and the order of a match's rounds. Teams are numbered from 0. Allocates nothing. Not
 * thread-safe.
 *
 * <p>Used alone: {@link #restart}, then {@link #advance(int[], Events)} with each team's health after every tick, and
 * put the fighters back when it returns true.
 */
public final class Rounds extends View {
    /** The winner of a round or match that is undecided or drawn. */
    public static final int NOBODY = -1;

    /** The parts of a round, in order. Later releases may add constants. */
    public enum Phase {
        /** Nobody can act yet. */
        INTRO,
        FIGHT,
        /** The round is decided and nothing more lands, but it is not yet scored. */
        FREEZE,
        /** The round is scored and the next one is not yet set up. */
        REST,
        /** The match has ended. */
        OVER
    }

    private static final Phase[] PHASES = Phase.values();
    private static final Struct FIELDS = new Struct();
    private static final int PHASE = FIELDS.addChoice("phase", PHASES);
    private static final int PHASE_TICKS = FIELDS.add("phaseTicks", Role.CLOCK);
    private static final int ROUND = FIELDS.add("round", Role.VALUE);
    private static final int ANNOUNCED = FIELDS.add("announced", Role.VALUE);
    private static final int TICKS_LEFT = FIELDS.add("ticksLeft", Role.CLOCK);
    private static final int TIMED_OUT = FIELDS.add("timedOut", Role.VALUE);
    private static final int DRAWS = FIELDS.add("draws", Role.VALUE);
    private static final int SUDDEN_DEATH = FIELDS.add("suddenDeath", Role.VALUE);
    private static final int CONTENDERS = FIELDS.add("contenders", Role.VALUE);
    private static final int WINNER = FIELDS.add("winner", Role.VALUE);

    private final int timer;
    private final int winsNeeded;
    private final int drawsAllowed;
    private final boolean suddenDeathAfterDraw;
    private final int introTicks;
    private final int freezeTicks;
    private final int restTicks;
    private final IntArray wins;
    private final int everyone;

    /** Declares the fields of a match between two to four teams. */
    public Rounds(Scope scope, Spec<RoundsDef> spec, int teams) {
        super(scope, FIELDS);
        if (teams < 2 || teams > Arena.MAX_PLAYERS) {
            throw new IllegalArgumentException("a match needs 2 to " + Arena.MAX_PLAYERS + " teams, not " + teams);
        }
        timer = spec.get(RoundsDef.TICKS);
        winsNeeded = spec.get(RoundsDef.WINS);
        drawsAllowed = spec.get(RoundsDef.DRAWS);
        suddenDeathAfterDraw = spec.get(RoundsDef.SUDDEN_DEATH);
        introTicks = spec.get(RoundsDef.INTRO);
        freezeTicks = spec.get(RoundsDef.KO_FREEZE);
        restTicks = spec.get(RoundsDef.REST);
        wins = scope.array("wins", teams, Role.VALUE);
        everyone = (1 << teams) - 1;
    }

    /** Starts a match, with or without the first round's intro. */
    public void restart(boolean intro) {
        wins.fill(0);
        write(ROUND, 0);
        write(DRAWS, 0);
        write(WINNER, NOBODY);
        writeFlag(SUDDEN_DEATH, false);
        nextRound(intro);
    }

    /** Completes a {@link dev.kumite.core.State#takeByName} from rounds whose timer may be another, or none. */
    public void carryOver(Rounds from) {
        write(TICKS_LEFT, from.timer == 0 ? timer : Math.min(timer, from.ticksLeft()));
    }

    /** Returns the part of the round that the next tick is in. */
    public Phase phase() {
        return PHASES[read(PHASE)];
    }

    /** Returns the ticks played in this phase. */
    public int phaseTicks() {
        return read(PHASE_TICKS);
    }

    /** Returns the round's number, from 1. */
    public int round() {
        return read(ROUND);
    }

    /** Returns what is left on the timer, or -1 if there is none. */
    public int ticksLeft() {
        return timer == 0 ? -1 : read(TICKS_LEFT);
    }

    /** Returns whether the next tick is a round's first. */
    public boolean isOpening() {
        return !readFlag(ANNOUNCED);
    }

    /** Returns whether the timer decided this round. */
    public boolean timedOut() {
        return readFlag(TIMED_OUT);
    }

    /** Returns whether this round, or the next once a draw is scored, is sudden death. */
    public boolean isSuddenDeath() {
        return readFlag(SUDDEN_DEATH);
    }

    /** Returns whether a team can still win this round. Once it is decided, only the winner or those who tied can. */
    public boolean contends(int team) {
        return (contenders() & (1 << team)) != 0;
    }

    /** Returns how many teams there are. */
    public int teams() {
        return wins.length();
    }

    /** Returns the rounds that a team has won. */
    public int wins(int team) {
        return wins.get(team);
    }

    /** Returns the rounds that win the match. */
    public int winsNeeded() {
        return winsNeeded;
    }

    /** Returns the team that won this round, or {@link #NOBODY}. */
    public int roundWinner() {
        return phase() == Phase.INTRO || phase() == Phase.FIGHT ? NOBODY : only(contenders());
    }

    /** Returns the team that won the match, or {@link #NOBODY}. */
    public int winner() {
        return read(WINNER);
    }

    /**
     * Ends a tick, given each team's health, and raises {@code ko} for a team whose health has run out.
     *
     * @return whether the fighters must now be put back for a new round
     */
    public boolean advance(int[] health, Events events) {
        requireOneForEachTeam(health);
        int out = 0;
        for (int team = 0; team < health.length; team++) {
            if (health[team] <= 0) {
                out |= 1 << team;
                if (phase() == Phase.FIGHT && contends(team)) {
                    events.raise(FightEvents.KO, Event.NOBODY).on(team);
                }
            }
        }
        return advance(health, out, events);
    }

    /**
     * Ends a tick of any kind of contest.
     *
     * @param standings by team; the highest wins at time-out
     * @param out one bit for each team that is beaten
     * @return whether the fighters must now be put back for a new round
     */
    public boolean advance(int[] standings, int out, Events events) {
        requireOneForEachTeam(standings);
        if (isOpening()) {
            writeFlag(ANNOUNCED, true);
            events.raise(FightEvents.ROUND_START, Event.NOBODY).worth(round());
        }
        increase(PHASE_TICKS, 1);
        if (phase() == Phase.FIGHT) {
            fight(standings, out, events);
        } else if (phase() == Phase.INTRO && phaseTicks() >= introTicks) {
            enter(Phase.FIGHT);
        }
        if (phase() == Phase.FREEZE && phaseTicks() >= freezeTicks) {
            settle(events);
        }
        if (phase() == Phase.REST && phaseTicks() >= restTicks) {
            nextRound(true);
            return true;
        }
        return false;
    }

    private void requireOneForEachTeam(int[] values) {
        if (values.length != teams()) {
            throw new IllegalArgumentException("there are " + teams() + " teams, but " + values.length + " values");
        }
    }

    private void fight(int[] standings, int out, Events events) {
        if (phaseTicks() == 1) {
            events.raise(FightEvents.FIGHT, Event.NOBODY).worth(round());
        }
        countDown(TICKS_LEFT);
        int left = contenders() & ~out;
        if (left != 0) {
            write(CONTENDERS, left); // Otherwise those who fell together on this tick stay, and draw.
        }
        if (Integer.bitCount(left) <= 1) {
            enter(Phase.FREEZE);
        } else if (ticksLeft() == 0) {
            write(CONTENDERS, leaders(standings, left));
            writeFlag(TIMED_OUT, true);
            events.raise(FightEvents.TIME_OUT, Event.NOBODY);
            enter(Phase.FREEZE);
        }
    }

    private void settle(Events events) {
        int winner = roundWinner();
        events.raise(FightEvents.ROUND_END, Event.NOBODY).worth(winner);
        if (winner == NOBODY) {
            increase(DRAWS, 1);
        } else {
            wins.add(winner, 1);
        }
        if (winner == NOBODY ? read(DRAWS) > drawsAllowed : wins(winner) >= winsNeeded) {
            write(WINNER, teamWithMostWins());
            events.raise(FightEvents.MATCH_END, Event.NOBODY).worth(winner());
            enter(Phase.OVER);
        } else {
            writeFlag(SUDDEN_DEATH, winner == NOBODY && suddenDeathAfterDraw);
            enter(Phase.REST);
        }
    }

    private void nextRound(boolean intro) {
        increase(ROUND, 1);
        write(TICKS_LEFT, timer);
        writeFlag(TIMED_OUT, false);
        writeFlag(ANNOUNCED, false);
        if (!isSuddenDeath()) {
            write(CONTENDERS, everyone);
        }
        enter(intro && introTicks > 0 ? Phase.INTRO : Phase.FIGHT);
    }

    /** An edited snapshot may name teams that do not exist. */
    private int contenders() {
        return read(CONTENDERS) & everyone;
    }

    private void enter(Phase phase) {
        writeChoice(PHASE, phase);
        write(PHASE_TICKS, 0);
    }

    private int teamWithMostWins() {
        int best = 0;
        boolean tied = false;
        for (int team = 1; team < teams(); team++) {
            if (wins(team) >= wins(best)) {
                tied = wins(team) == wins(best);
                best = team;
            }
        }
        return tied ? NOBODY : best;
    }

    private static int leaders(int[] standings, int among) {
        int leaders = 0;
        int best = Integer.MIN_VALUE;
        for (int team = 0; team < standings.length; team++) {
            if ((among & (1 << team)) != 0 && standings[team] >= best) {
                leaders = (standings[team] == best ? leaders : 0) | (1 << team);
                best = standings[team];
            }
        }
        return leaders;
    }

    private static int only(int teams) {
        return Integer.bitCount(teams) == 1 ? Integer.numberOfTrailingZeros(teams) : NOBODY;
    }
}
