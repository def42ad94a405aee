package dev.kumite.fight;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.StageDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers who plays and how a match starts. From {@link Match#builder}; not thread-safe. */
public final class MatchBuilder {
    final Rules rules;
    final Stage stage;
    private final List<Entrant> entrants = new ArrayList<>();
    long seed;
    boolean intro;
    int meter = -1;
    int gap = -1;
    boolean corner;

    MatchBuilder(Rules rules, Stage stage) {
        this.rules = rules;
        this.stage = stage;
    }

    /** Returns a copy of its settings, which later calls on this one do not change. */
    MatchBuilder settings() {
        MatchBuilder copy = new MatchBuilder(rules, stage).seed(seed).intro(intro);
        copy.meter = meter;
        copy.gap = gap;
        copy.corner = corner;
        return copy;
    }

    /** Adds a player. */
    public MatchBuilder add(Entrant entrant) {
        entrants.add(entrant);
        return this;
    }

    /** Seeds the players' random numbers. The default is 0. */
    public MatchBuilder seed(long value) {
        seed = value;
        return this;
    }

    /** Plays the first round's intro too. By default fighters can act on tick 0. */
    public MatchBuilder intro(boolean plays) {
        intro = plays;
        return this;
    }

    /** Starts each round with this gap between neighbours' push boxes, in thousandths of a centimetre. 0 is touching. */
    public MatchBuilder distance(int thousandths) {
        if (thousandths < 0) {
            throw new ProblemException("the distance cannot be negative");
        }
        gap = thousandths;
        return this;
    }

    /** Starts each round with the last slot's back to the right-hand edge. */
    public MatchBuilder corner() {
        corner = true;
        return this;
    }

    /** Starts each player with this much super meter, or as much as fits. */
    public MatchBuilder meter(int amount) {
        if (amount < 0) {
            throw new ProblemException("the meter cannot be negative");
        }
        meter = amount;
        return this;
    }

    /**
     * Builds the match.
     *
     * @throws ProblemException if the players do not fit the rules or each other
     */
    public Match build() {
        return new Match(this, Seating.of(entrants, rules), rules.mover);
    }

    /**
     * Builds a match that will be rolled back, as one online is. A mover that does not replay exactly is refused, and
     * the ruleset's fallback is used in its place.
     *
     * @throws ProblemException as {@link #build} does, or if neither mover replays exactly
     */
    public Match buildForRollback() {
        List<Entrant> seats = Seating.of(entrants, rules);
        var faults = new ArrayList<Problem>();
        for (Mover mover : Stream.of(rules.mover, rules.fallbackMover)
                .filter(Objects::nonNull)
                .distinct()
                .toList()) {
            Optional<String> fault = SyncTest.firstFault(new Match(this, seats, mover));
            if (fault.isEmpty()) {
                return new Match(this, seats, mover);
            }
            faults.add(new Problem(
                    Location.NOWHERE,
                    "with the mover " + Wording.quote(mover.id()) + " a replayed tick differs: " + fault.get()));
        }
        throw new ProblemException(faults);
    }

    /** Returns where each slot starts: in a row across the stage, centred on it unless cornered. */
    int[] startX(List<Entrant> seats, Mover mover) {
        int count = seats.size();
        int apart = stage.definition().fixed(StageDef.START_APART);
        int reach = stage.width() / 2 - Stage.WALL_MARGIN;
        long[] x = new long[count];
        for (int slot = 1; slot < count; slot++) {
            x[slot] = x[slot - 1]
                    + (gap < 0
                            ? Math.min(2 * apart / count, 2 * reach / (count - 1))
                            : (long) gap + radius(seats.get(slot - 1)) + radius(seats.get(slot)));
        }
        long span = x[count - 1];
        int limit = mover.id().equals("line") ? stage.definition().fixed(StageDef.MAX_APART) : 0;
        if (span > 2L * reach || (limit > 0 && span > limit)) {
            throw new ProblemException(
                    "the fighters do not fit on " + Wording.quote(stage.name()) + " at that distance");
        }
        return Arrays.stream(x)
                .mapToInt(at -> (int) (corner ? at + reach - span : (2 * at - span) / 2))
                .toArray();
    }

    private static int radius(Entrant entrant) {
        return entrant.fighters.get(0).physique.boxes(Posture.STANDING).push().width() / 2;
    }
}
