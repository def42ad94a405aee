package dev.kumite.lab.train;

import dev.kumite.core.Events;
import dev.kumite.core.RandomStream;
import dev.kumite.core.Scope;
import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import org.jspecify.annotations.Nullable;

/**
 * One match with its dummy and instruments. They keep what they remember in one state of their own, whose layout is the
 * same for any match, so a {@link Moment} is two copies.
 */
final class Dojo {
    final Match match;
    final Recordings recordings;
    final RandomStream random;
    final Dummy dummy;
    final FrameMeter meter;
    final Advantage advantage;
    final Damage damage;
    final InputLog log;
    final Refill refill;
    final TrialProgress progress;
    final Coach coach;

    private final State own;
    private final State blank;

    /** All that a rewind or a save slot brings back. */
    static final class Moment {
        final State match;
        final State own;

        @Nullable
        Miss miss;

        private Moment(State match, State own) {
            this.match = match;
            this.own = own;
        }
    }

    Dojo(Match match, TrainingOptions options) {
        if (match.playerCount() != 2) {
            throw new ProblemException("training is for 2 players, not " + match.playerCount());
        }
        this.match = match;
        Scope scope = Scope.root();
        recordings = new Recordings(options, match.rules().buttons());
        random = new RandomStream(scope);
        dummy = new Dummy(scope.child("dummy"), match, recordings, random);
        meter = new FrameMeter(scope.child("meter"), match);
        advantage = new Advantage(scope.child("advantage"), match);
        damage = new Damage(scope.child("damage"), match);
        log = new InputLog(scope.child("log"));
        refill = new Refill(scope.child("refill"), match);
        progress = new TrialProgress(scope.child("trial"), match);
        coach = new Coach(match, log);
        own = scope.allocate();
        blank = own.copy();
    }

    Moment newMoment() {
        var moment = new Moment(match.state().copy(), own.copy());
        moment.miss = coach.miss();
        return moment;
    }

    void save(Moment moment) {
        moment.match.copyFrom(match.state());
        moment.own.copyFrom(own);
        moment.miss = coach.miss();
    }

    void restore(Moment moment) {
        match.state().copyFrom(moment.match);
        adopt(moment);
    }

    /** Takes a moment's dummy and instruments, which may be another match's. */
    void adopt(Moment moment) {
        own.copyFrom(moment.own);
        coach.resume(moment.miss);
    }

    /** Goes back to tick 0. The dummy's luck and the best combo go on. */
    void clear(Events events) {
        long luck = random.nextLong();
        int best = damage.best();
        match.rematch(events);
        own.copyFrom(blank);
        random.seed(luck);
        damage.setBest(best);
        coach.resume(null);
    }

    /** Has the instruments read the tick that was just played from a state. */
    void measure(State before, long input, Events events) {
        if (meter.afterTick(events)) {
            advantage.forget();
        }
        advantage.afterTick(events);
        damage.afterTick(events);
        log.add(input);
        if (!progress.isDemonstrating()) {
            coach.afterTick(
                    before, match.players().get(Training.PLAYER).history().held(), events);
        }
    }
}
