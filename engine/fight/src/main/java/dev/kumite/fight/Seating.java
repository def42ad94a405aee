package dev.kumite.fight;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.internal.bake.Budget;
import dev.kumite.fight.part.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Checks who is entered for a match, and gives each a slot and a team. */
final class Seating {
    private Seating() {}

    /** Returns the entrants by slot, each with its slot and team filled in. */
    static List<Entrant> of(List<Entrant> entrants, Rules rules) {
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
        return withTeams(withOthersInFreeSlots(entrants, bySlot));
    }

    private static SortedMap<Integer, Entrant> withOthersInFreeSlots(
            List<Entrant> entrants, SortedMap<Integer, Entrant> bySlot) {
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
}
