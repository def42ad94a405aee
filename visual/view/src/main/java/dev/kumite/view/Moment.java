package dev.kumite.view;

import dev.kumite.fight.Match;
import dev.kumite.fight.part.Rounds;

/** What a figure must know of the match beyond its own body: the time, and how the round came out for it. */
final class Moment {
    private final Match match;
    private final Match confirmed;
    private final Epilogue epilogue;
    private final int team;
    private int lastTick = -1;

    /** Updates in a row on which the match was not stepped, so that fighters breathe while it stands still. */
    private int stillTicks;

    Moment(Match match, Match confirmed, Epilogue epilogue, int team) {
        this.epilogue = epilogue;
        this.match = match;
        this.confirmed = confirmed;
        this.team = team;
    }

    /** Returns whether the time has just jumped back to the match's own. */
    boolean update() {
        boolean resumed = stillTicks > 0 && match.tick() != lastTick;
        stillTicks = match.tick() == lastTick ? stillTicks + 1 : 0;
        lastTick = match.tick();
        return resumed;
    }

    int ticks() {
        return match.tick() + stillTicks;
    }

    /** Returns whether a super's flash has stopped time. */
    boolean isFrozen() {
        return match.superFreeze() > 0;
    }

    int stillTicks() {
        return stillTicks;
    }

    /** Returns how long the first round's introduction has gone on, or -1 at any other time. */
    int introTicks() {
        Rounds rounds = match.rounds();
        return rounds.phase() == Rounds.Phase.INTRO && rounds.round() == 1 ? rounds.phaseTicks() + stillTicks : -1;
    }

    /** Returns whether the round has been scored, and somebody won it. */
    boolean isDecided() {
        Rounds rounds = confirmed.rounds();
        return (rounds.phase() == Rounds.Phase.REST || rounds.phase() == Rounds.Phase.OVER)
                && rounds.roundWinner() != Rounds.NOBODY;
    }

    boolean won() {
        return confirmed.rounds().roundWinner() == team;
    }

    boolean wonMatch() {
        return confirmed.isOver() && confirmed.rounds().winner() == team;
    }

    int decidedTicks() {
        return epilogue.hasBegun() ? epilogue.ticks() : confirmed.rounds().phaseTicks() + stillTicks;
    }
}
