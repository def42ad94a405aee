package dev.kumite.lobby.internal.sim;

import java.util.BitSet;

/** Which of one actor's actions one watcher has played. They are numbered from 0 by their sender, not by the wire. */
final class Tally {
    private final BitSet played = new BitSet();
    private int repeated;
    private int outOfOrder;

    void play(int number) {
        if (played.get(number)) {
            repeated++;
        } else if (number < played.length()) {
            outOfOrder++;
        }
        played.set(number);
    }

    int played() {
        return played.cardinality();
    }

    int repeated() {
        return repeated;
    }

    int outOfOrder() {
        return outOfOrder;
    }
}
