package dev.kumite.lab.balance;

import dev.kumite.core.Event;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts what one fighter's moves do, from the events that its player raises. Not thread-safe. */
final class MoveTally {
    record Counted(String move, long uses, long hits, long blocked, long damage) implements MoveUse {}

    private final List<String> names;
    private final long[] uses;
    private final long[] hits;
    private final long[] blocked;
    private final long[] damage;

    /** Which move answers for an event's name: the move itself, or the one that last spawned an entity. */
    private final Map<String, Integer> credit = new HashMap<>();

    private int latest = -1;

    MoveTally(Fighter fighter) {
        names = fighter.moves().stream()
                .filter(move -> move.command().isPresent())
                .map(Move::name)
                .toList();
        uses = new long[names.size()];
        hits = new long[names.size()];
        blocked = new long[names.size()];
        damage = new long[names.size()];
        names.forEach(name -> credit.put(name, credit.size()));
    }

    void count(Event event) {
        int move = credit.getOrDefault(event.name(), latest);
        if (move < 0) {
            return;
        }
        boolean ownName = names.get(move).equals(event.name());
        if (event.is(FightEvents.MOVE) && ownName) {
            uses[move]++;
            latest = move;
        } else if (event.is(FightEvents.SPAWN) && !ownName) {
            credit.put(event.name(), latest);
        } else if (event.is(FightEvents.HIT) || event.is(FightEvents.ARMOR)) {
            hits[move]++;
            damage[move] += event.amount();
        } else if (event.is(FightEvents.BLOCK)) {
            blocked[move]++;
            damage[move] += event.amount();
        }
    }

    /** Adds the counts of another tally of the same fighter. */
    void add(MoveTally other) {
        for (int move = 0; move < uses.length; move++) {
            uses[move] += other.uses[move];
            hits[move] += other.hits[move];
            blocked[move] += other.blocked[move];
            damage[move] += other.damage[move];
        }
    }

    List<MoveUse> uses() {
        return IntStream.range(0, uses.length)
                .<MoveUse>mapToObj(i -> new Counted(names.get(i), uses[i], hits[i], blocked[i], damage[i]))
                .toList();
    }
}
