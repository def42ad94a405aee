package dev.kumite.view;

import dev.kumite.fight.Match;

/**
 * The time since a match ended. It runs whether or not the match is still stepped: a session stops on the last tick and
 * goes on once its peers agree, and a replay may end there.
 */
final class Epilogue {
    private final Match confirmed;
    private int ticks = -1;
    private int stepped;

    Epilogue(Match confirmed) {
        this.confirmed = confirmed;
    }

    /** Has the next update take the match's own time. */
    void reset() {
        ticks = -1;
    }

    void update() {
        int now = confirmed.rounds().phaseTicks();
        if (confirmed.isOver()) {
            ticks = now < stepped ? now : Math.max(ticks + 1, now);
        } else {
            ticks = -1;
        }
        stepped = now;
    }

    boolean hasBegun() {
        return ticks >= 0;
    }

    int ticks() {
        return ticks;
    }
}
