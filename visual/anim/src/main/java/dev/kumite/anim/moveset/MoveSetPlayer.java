package dev.kumite.anim.moveset;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.graph.Motion;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;

/**
 * Plays a move set for one character. Each advance asks the gait what is wanted, picks a row, and fades to it if the policy
 * allows. A row that is fading out raises no events. Only {@link #explain} allocates. Not thread-safe.
 */
public final class MoveSetPlayer implements Motion {
    /** Smooths over a forced change of phase within one row. */
    private static final Transition CORRECTION = Transition.DEFAULT.withSeconds(0.1);

    /** A forced phase that is nearer than this is simply taken. */
    private static final double UNSEEN_PHASE = 0.002;

    private final BakedMoveSet baked;
    private final Gait gait;
    private final Selector selector;
    private final Scorer scorer;
    private final TransitionPolicy policy;
    private final Query query = new Query();
    private final EventCursor events = new EventCursor();
    private final Voices voices;
    private final boolean rootMotion;

    /** What shows until the first advance, so that the rest pose never does. */
    private final Row standIn;

    private double clockSeconds;
    private boolean started;
    private boolean forced;

    private MoveSetPlayer(Builder builder, Row standIn) {
        baked = builder.baked;
        gait = builder.gait;
        selector = builder.selector;
        scorer = builder.scorer;
        policy = builder.policy;
        this.standIn = standIn;
        rootMotion = builder.rootMotion;
        voices = new Voices(baked, standIn, rootMotion);
    }

    /** Begins a player with the standard selector and scorer, and the set's own rules. */
    public static Builder builder(BakedMoveSet baked, Gait gait) {
        return new Builder(baked, gait);
    }

    @Override
    public Skeleton skeleton() {
        return baked.skeleton();
    }

    /** Starts afresh: the next row that is picked shows at once. A player that is forced keeps its row and phase. */
    @Override
    public void restart() {
        if (!forced) {
            started = false;
            voices.start(standIn, 0, Transition.DEFAULT);
            query.previous(null);
        }
        voices.endFades();
    }

    @Override
    public void advance(float seconds, Parameters parameters, Signals signals) {
        Limits.requireStep(seconds);
        query.clear().playing(started ? row() : null, phase(), clockSeconds);
        gait.ask(parameters, query);
        Row picked = forced ? null : selector.select(baked.set(), query, scorer);
        if (picked != null) {
            changeTo(picked);
        }
        voices.newest().rate = row().rateFor(query);
        clockSeconds += seconds;
        Row row = row();
        double from = phase();
        double cycles = voices.newest().cyclesIn(seconds);
        if (voices.advance(seconds) && started) {
            query.previous(row);
            scorer.played(row, clockSeconds);
        }
        if (started && rootMotion) {
            voices.signalTravel(signals);
        }
        if (started) {
            events.pass(row, from, cycles, signals);
        }
    }

    private void changeTo(Row picked) {
        if (!started) {
            start(picked, 0, Transition.DEFAULT);
        } else if (!picked.equals(row())) {
            Transition transition = policy.between(row(), picked);
            if (transition.isAllowed()) {
                double synced = transition.sync().phase(row(), phase(), picked);
                start(picked, selector.startPhase(picked, query, synced), transition);
            }
        }
    }

    private void start(Row row, double phase, Transition transition) {
        voices.start(row, phase, transition);
        events.start(phase);
        if (!started) {
            voices.endFades();
        }
        started = true;
    }

    @Override
    public void sample(Pose into) {
        voices.sample(into);
    }

    @Override
    public boolean isFinished() {
        return phase() >= 1;
    }

    /** Returns the row that is playing, or fading in. */
    public Row row() {
        return voices.newest().row;
    }

    /** Returns that row's key, which with {@link #phase} is all that another machine needs to {@link #force} the same. */
    public long key() {
        return row().key();
    }

    /** Returns how far through its clip the row is, from 0. It is 1 only when a row that plays once has ended. */
    public double phase() {
        return voices.newest().phase;
    }

    /** Returns how many seconds of the clip play in a second. */
    public double rate() {
        return voices.newest().rate;
    }

    /**
     * Plays a row from a phase, and picks no other until {@link #release}. Its rate still follows the gait. It fades in as the
     * policy says, even if that forbids it; as the first thing played, or before a {@link #restart}, it shows at once.
     *
     * @return false, with nothing changed, if no row has the key or the phase is not from 0 to 1
     */
    public boolean force(long key, double phase) {
        int index = baked.set().indexOf(key);
        if (index == MoveSet.NONE || !(phase >= 0 && phase <= 1)) {
            return false;
        }
        Row row = baked.set().rows().get(index);
        double place = row.playsOnce() ? phase : phase % 1;
        if (!started || !row.equals(row())) {
            start(row, place, policy.between(row(), row));
        } else {
            correct(place);
        }
        voices.newest().rate = row.rateFor(query);
        forced = true;
        return true;
    }

    private void correct(double place) {
        events.jump(row(), phase(), place);
        if (Math.abs(place - phase()) < UNSEEN_PHASE) {
            voices.newest().phase = place;
        } else {
            voices.start(row(), place, CORRECTION);
        }
    }

    /** Goes back to picking its own rows. */
    public void release() {
        forced = false;
    }

    /** Explains the query of the last advance, with this player's scorer. */
    public Explanation explain() {
        return Explanation.of(baked.set(), query, scorer);
    }

    /** Takes the parts that differ from the standard ones. Not thread-safe. */
    public static final class Builder {
        private final BakedMoveSet baked;
        private final Gait gait;
        private Selector selector = Selector.BEST_SCORE;
        private Scorer scorer = Scorer.STANDARD;
        private TransitionPolicy policy;
        private boolean rootMotion;

        private Builder(BakedMoveSet baked, Gait gait) {
            this.baked = baked;
            this.gait = gait;
            policy = baked.policy();
        }

        /** Sets what picks a row. */
        public Builder selector(Selector other) {
            selector = other;
            return this;
        }

        /** Sets what scores a row. */
        public Builder scorer(Scorer other) {
            scorer = other;
            return this;
        }

        /** Sets what decides the transitions. */
        public Builder policy(TransitionPolicy other) {
            policy = other;
            return this;
        }

        /** Plays every row in place, whatever its speed, and signals its clip's steady travel across the floor instead. */
        public Builder rootMotion() {
            rootMotion = true;
            return this;
        }

        /**
         * Returns the player.
         *
         * @throws ProblemException if the set has no rows, with the reason for each that was dropped
         */
        public MoveSetPlayer build() {
            Query atRest = new Query().speed(0).prefer(Role.IDLE.facet(), BipedGait.ROLE_WEIGHT);
            Row standIn = Selector.BEST_SCORE.select(baked.set(), atRest, Scorer.STANDARD);
            if (standIn == null) {
                var problems = new ArrayList<Problem>();
                problems.add(new Problem(
                        Location.NOWHERE, "the set " + Wording.quote(baked.set().name()) + " has no row to play"));
                baked.dropped().forEach(dropped -> problems.add(dropped.problem()));
                throw new ProblemException(problems);
            }
            return new MoveSetPlayer(this, standIn);
        }
    }
}
