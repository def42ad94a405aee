package dev.kumite.fight;

import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import java.util.List;

/** For each family of moves that has a limit: its starts since the fighter last stood, and its cooldown. */
final class MoveCounters {
    private final IntArray starts;
    private final IntArray cooldowns;

    MoveCounters(Scope scope, List<String> families) {
        starts = scope.child("starts").fields(families, Role.VALUE);
        cooldowns = scope.child("cooldown").fields(families, Role.VALUE);
    }

    boolean allows(Move move) {
        int family = move.needs.counter;
        return family < 0 || (starts.get(family) < move.needs.perJump && cooldowns.get(family) == 0);
    }

    void count(Move move) {
        if (move.needs.counter >= 0) {
            starts.add(move.needs.counter, move.needs.perJump == Integer.MAX_VALUE ? 0 : 1);
            cooldowns.set(move.needs.counter, move.needs.cooldownTicks);
        }
    }

    /** Takes back the start of a move that a chord replaced. */
    void uncount(Move move) {
        if (move.needs.counter >= 0) {
            starts.set(move.needs.counter, Math.max(0, starts.get(move.needs.counter) - 1));
            cooldowns.set(move.needs.counter, 0);
        }
    }

    void advance() {
        for (int family = 0; family < cooldowns.length(); family++) {
            cooldowns.set(family, Math.max(0, cooldowns.get(family) - 1));
        }
    }

    void land() {
        starts.fill(0);
    }

    void reset() {
        starts.fill(0);
        cooldowns.fill(0);
    }
}
