package dev.kumite.fight.part;

import dev.kumite.core.IntArray;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.fight.define.ArenaDef;
import dev.kumite.fight.define.Contest;
import dev.kumite.fight.spec.Spec;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Who fights whom, and the stocks, points and ranks of two to four players, by slot. It allocates nothing after
 * construction, {@link #ranking} aside. Not thread-safe.
 */
public final class Arena {
    /** The most players in one match. It may rise, so it is no compile-time constant. */
    public static final int MAX_PLAYERS = Integer.valueOf(4);

    /** No player. */
    public static final int NOBODY = -1;

    private static final int STILL_IN = Integer.MAX_VALUE;

    private final int[] teams;
    private final Contest contest;
    private final int startingStocks;
    private final int koPoints;
    private final int fallPenalty;
    private final int creditTicks;
    private final int respawnTicks;
    private final boolean teamAttack;
    private final IntField clock;
    private final IntField lastLife;
    private final IntArray stocks;
    private final IntArray points;
    private final IntArray attackers;
    private final IntArray hitAt;
    private final IntArray backAt;
    private final IntArray outAt;

    /** Declares the fields of players on the given teams. Call {@link #restart} once the state is allocated. */
    public Arena(Scope scope, Spec<ArenaDef> spec, int... teamBySlot) {
        int players = teamBySlot.length;
        if (players < 2 || players > MAX_PLAYERS) {
            throw new IllegalArgumentException("an arena has 2 to " + MAX_PLAYERS + " players, not " + players);
        }
        teams = teamBySlot.clone();
        contest = spec.get(ArenaDef.CONTEST);
        startingStocks = contest == Contest.STOCKS ? spec.get(ArenaDef.STOCKS) : 1;
        koPoints = spec.get(ArenaDef.KO_POINTS);
        fallPenalty = spec.get(ArenaDef.FALL_PENALTY);
        creditTicks = spec.get(ArenaDef.CREDIT);
        respawnTicks = spec.get(ArenaDef.RESPAWN);
        teamAttack = spec.get(ArenaDef.TEAM_ATTACK);
        clock = scope.field("clock", Role.CLOCK);
        lastLife = scope.field("lastLife", Role.VALUE);
        stocks = scope.array("stocks", players, Role.VALUE);
        points = scope.array("points", players, Role.TALLY);
        attackers = scope.array("attackers", players, Role.VALUE);
        hitAt = scope.array("hitAt", players, Role.CLOCK);
        backAt = scope.array("backAt", players, Role.CLOCK);
        outAt = scope.array("outAt", players, Role.VALUE);
    }

    /** Starts a round. */
    public void restart() {
        clock.set(0);
        lastLife.set(0);
        stocks.fill(startingStocks);
        points.fill(0);
        attackers.fill(0);
        hitAt.fill(0);
        backAt.fill(0);
        outAt.fill(STILL_IN);
    }

    /** Starts a sudden-death round, in which each player who is not yet {@linkplain #eliminate eliminated} has one life. */
    public void suddenDeath() {
        lastLife.set(1);
        attackers.fill(0);
        backAt.fill(0);
        for (int slot = 0; slot < teams.length; slot++) {
            stocks.set(slot, 1);
            outAt.set(slot, STILL_IN);
        }
    }

    /** Counts one tick. */
    public void advance() {
        clock.add(1);
    }

    /** Returns what decides a round. */
    public Contest contest() {
        return contest;
    }

    /** Returns whether one player's attacks can touch another. */
    public boolean canHit(int attacker, int victim) {
        return attacker != victim && (teamAttack || teams[attacker] != teams[victim]);
    }

    /** Notes a hit, for the credit of a KO. Attackers who hit on the same tick share it. */
    public void noteHit(int attacker, int victim) {
        int earlier = hitAt.get(victim) == clock.get() ? attackers.get(victim) : 0;
        attackers.set(victim, earlier | (1 << Objects.checkIndex(attacker, teams.length)));
        hitAt.set(victim, clock.get());
    }

    /** Returns whether a KO of the victim, now, would be credited to this attacker. */
    public boolean isCredited(int attacker, int victim) {
        return (attackers.get(victim) & (1 << attacker)) != 0 && clock.get() - hitAt.get(victim) <= creditTicks;
    }

    /** Scores a KO. The victim loses a life, and either waits to return or is eliminated. */
    public void knockOut(int victim) {
        boolean byFoe = false;
        for (int slot = 0; slot < teams.length; slot++) {
            if (isCredited(slot, victim) && teams[slot] != teams[victim]) {
                points.add(slot, koPoints);
                byFoe = true;
            }
        }
        points.add(victim, byFoe ? 0 : -fallPenalty);
        attackers.set(victim, 0);
        if (contest != Contest.SCORE || lastLife.get() != 0) {
            stocks.add(victim, -1);
        }
        if (stocks.get(victim) > 0) {
            backAt.set(victim, clock.get() + respawnTicks);
        } else {
            eliminate(victim);
        }
    }

    /** Takes a player out for the rest of the round. */
    public void eliminate(int slot) {
        stocks.set(slot, 0);
        outAt.set(slot, Math.min(outAt.get(slot), clock.get()));
    }

    /** Returns whether a player who was knocked out returns on this tick. */
    public boolean returnsNow(int slot) {
        return contest != Contest.HEALTH && backAt.get(slot) != 0 && backAt.get(slot) == clock.get();
    }

    /** Returns whether a player is out for the rest of the round. */
    public boolean isEliminated(int slot) {
        return stocks.get(slot) <= 0;
    }

    /** Returns a player's lives, the present one included. */
    public int stocks(int slot) {
        return stocks.get(slot);
    }

    /** Returns a player's points: KOs, less falls. */
    public int points(int slot) {
        return points.get(slot);
    }

    /** Returns a team's points when points decide, and otherwise its stocks. */
    public int total(int team) {
        int total = 0;
        for (int slot = 0; slot < teams.length; slot++) {
            total += teams[slot] == team ? own(slot) : 0;
        }
        return total;
    }

    private int own(int slot) {
        return contest == Contest.SCORE ? points(slot) : stocks(slot);
    }

    /** Returns the slots from first to last: by team total, own total, who lasted longer, points, and then slot. */
    public List<Integer> ranking() {
        Comparator<Integer> best = Comparator.<Integer>comparingInt(slot -> total(teams[slot]))
                .thenComparingInt(this::own)
                .thenComparingInt(outAt::get)
                .thenComparingInt(this::points);
        return IntStream.range(0, teams.length).boxed().sorted(best.reversed()).toList();
    }

    /** What {@link #chooseTarget} asks of a player's fighter, in any one unit of length. Later releases add only default methods. */
    public interface Position {
        /** Returns where it is, across the stage. */
        int x();

        /** Returns where it is, in depth. */
        int z();

        /** Returns the x of the way that it faces. */
        int headingX();

        /** Returns the z of the way that it faces. */
        int headingZ();

        /** Returns whether it is on the stage and in the fight. */
        boolean isTargetable();
    }

    /**
     * Returns the slot of the nearest targetable opponent, or {@link #NOBODY}. A tie goes to the present target, else to
     * one that the player faces, else to the lower slot.
     *
     * @param fighters each player's fighter, by slot
     */
    public int chooseTarget(int slot, int present, Position[] fighters) {
        if (teams.length == 2) {
            return teams[0] != teams[1] && fighters[1 - slot].isTargetable() ? 1 - slot : NOBODY;
        }
        Position self = fighters[slot];
        int best = NOBODY;
        long bestDistance = Long.MAX_VALUE;
        int bestPreference = 0;
        for (int other = 0; other < teams.length; other++) {
            if (teams[other] == teams[slot] || !fighters[other].isTargetable()) {
                continue;
            }
            long dx = (long) fighters[other].x() - self.x();
            long dz = (long) fighters[other].z() - self.z();
            long distance = dx * dx + dz * dz;
            int faced = dx * self.headingX() + dz * self.headingZ() > 0 ? 1 : 0;
            int preference = other == present ? 2 : faced;
            if (distance < bestDistance || (distance == bestDistance && preference > bestPreference)) {
                best = other;
                bestDistance = distance;
                bestPreference = preference;
            }
        }
        return best;
    }
}
