package dev.kumite.fight;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.internal.bake.Budget;
import dev.kumite.fight.part.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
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
        return new Match(this, seated(), rules.mover);
    }

    /**
     * Builds a match that will be rolled back, as one online is. A mover that does not replay exactly is refused, and
     * the ruleset's fallback is used in its place.
     *
     * @throws ProblemException as {@link #build} does, or if neither mover replays exactly
     */
    public Match buildForRollback() {
        List<Entrant> seats = seated();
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

    /** Returns the entrants by slot, each with its slot and team filled in. */
    private List<Entrant> seated() {
        var problems = new Problems();
        if (entrants.size() < 2 || entrants.size() > Arena.MAX_PLAYERS) {
            throw new ProblemException("a match has 2 to " + Arena.MAX_PLAYERS + " players, not " + entrants.size());
        }
        var ids = new TreeSet<String>();
        var bySlot = new TreeMap<Integer, Entrant>();
        for (Entrant entrant : entrants) {
            String who = Wording.quote(entrant.id);
            if (!ids.add(entrant.id)) {
                problems.add(Location.NOWHERE, "two players have the id " + who);
            }
            if (entrant.slot >= entrants.size()) {
                problems.add(
                        Location.NOWHERE,
                        who + " takes slot " + entrant.slot + ", but the last is " + (entrants.size() - 1));
            } else if (entrant.slot != Entrant.UNSET && bySlot.put(entrant.slot, entrant) != null) {
                problems.add(Location.NOWHERE, "two players take slot " + entrant.slot);
            }
            if (entrant.fighters.size() != rules.teamSize()) {
                problems.add(
                        Location.NOWHERE,
                        who + " has " + entrant.fighters.size() + " fighters, and these rules need "
                                + rules.teamSize());
            }
            entrant.fighters.stream()
                    .filter(fighter -> fighter.rules.fingerprint != rules.fingerprint)
                    .forEach(fighter -> problems.add(
                            Location.NOWHERE, Wording.quote(fighter.name()) + " was baked against other rules"));
        }
        problems.throwIfAny();
        Budget.requireFitsAMatch(entrants.stream()
                .flatMap(entrant -> entrant.fighters.stream())
                .mapToLong(fighter -> fighter.bulk)
                .sum());
        return withTeams(withOthersInFreeSlots(bySlot));
    }

    private SortedMap<Integer, Entrant> withOthersInFreeSlots(SortedMap<Integer, Entrant> bySlot) {
        for (Entrant entrant : entrants) {
            if (entrant.slot == Entrant.UNSET) {
                bySlot.put(
                        IntStream.range(0, entrants.size())
                                .filter(slot -> !bySlot.containsKey(slot))
                                .min()
                                .orElseThrow(),
                        entrant);
            }
        }
        return bySlot;
    }

    private static List<Entrant> withTeams(SortedMap<Integer, Entrant> bySlot) {
        var teams = new ArrayList<Integer>();
        var seats = new ArrayList<Entrant>();
        bySlot.forEach((slot, entrant) -> {
            int asked = entrant.team == Entrant.UNSET ? -1 - slot : entrant.team;
            if (!teams.contains(asked)) {
                teams.add(asked);
            }
            seats.add(entrant.withSlot(slot).withTeam(teams.indexOf(asked)));
        });
        if (teams.size() < 2) {
            throw new ProblemException("all the players are on one team");
        }
        return seats;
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
