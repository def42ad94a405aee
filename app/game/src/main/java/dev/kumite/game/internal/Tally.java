package dev.kumite.game.internal;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import java.util.Arrays;

/** What each player has done in a match, by slot. */
final class Tally {
    final int[] hits;
    final int[] damage;
    final int[] longestCombo;
    final int[] blocks;
    private final Match match;

    Tally(Match match) {
        this.match = match;
        hits = new int[match.playerCount()];
        damage = hits.clone();
        longestCombo = hits.clone();
        blocks = hits.clone();
    }

    void carryOver(Tally from) {
        System.arraycopy(from.hits, 0, hits, 0, hits.length);
        System.arraycopy(from.damage, 0, damage, 0, hits.length);
        System.arraycopy(from.longestCombo, 0, longestCombo, 0, hits.length);
        System.arraycopy(from.blocks, 0, blocks, 0, hits.length);
    }

    /** Counts a step that cannot be undone. A match's first step starts the count afresh. */
    void count(Events events) {
        if (match.tick() == 1) {
            for (int[] figures : new int[][] {hits, damage, longestCombo, blocks}) {
                Arrays.fill(figures, 0);
            }
        }
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.source() != Event.NOBODY && event.target() != Event.NOBODY) {
                count(event, event.source(), event.target());
            }
        }
    }

    private void count(Event event, int source, int target) {
        boolean hit = event.is(FightEvents.HIT) && (event.flags() & FightEvents.VETOED) == 0;
        if (hit || event.is(FightEvents.BLOCK) || event.is(FightEvents.ARMOR)) {
            damage[source] += event.amount();
        }
        if (hit) {
            hits[source]++;
            int combo = match.players().get(target).body().combo().hits();
            longestCombo[source] = Math.max(longestCombo[source], Math.max(1, combo));
        } else if (event.is(FightEvents.BLOCK)) {
            blocks[target]++;
        }
    }
}
