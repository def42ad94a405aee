package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;

/**
 * Works out how far behind to play one actor. Each state shows the lag at which playback would just not have run out before
 * it came. The answer covers all of the last sixteen but the worst, which is left to be bridged.
 */
final class Lag {
    private static final int SAMPLES = 16;

    /** An actor that rests may start at any time, and its first state may be lost. */
    private static final int RESTING_GAP_MILLIS = 2 * Snapshot.INTERVAL_MILLIS;

    /** An actor with no velocity of its own is never bridged, so it waits out the worst, and this much more. */
    private static final int UNBRIDGED_MARGIN_MILLIS = 50;

    private static final int MOST_DELAY_MILLIS = 1500;

    // Both are counted from the first journey, since the clocks' difference may be anything.
    private final int[] journeys = new int[SAMPLES];
    private final int[] needs = new int[SAMPLES];
    private final int origin;
    private int count;
    private int next;
    private int fastest;
    private int delay;

    Lag(Snapshot first, int arrival) {
        origin = arrival - first.time();
        add(first, 0, RESTING_GAP_MILLIS);
    }

    /** Notes a state that is newer than any before it. */
    void note(Snapshot before, Snapshot state, int arrival) {
        boolean rests = before.is(Snapshot.RESTING) || state.is(Snapshot.RESTING);
        add(state, arrival - state.time() - origin, rests ? RESTING_GAP_MILLIS : state.travelMillisFrom(before));
    }

    private void add(Snapshot state, int journey, int gap) {
        journeys[next] = journey;
        needs[next] = journey + gap;
        next = (next + 1) % SAMPLES;
        count = Math.min(count + 1, SAMPLES);
        int worst = Integer.MIN_VALUE;
        int second = Integer.MIN_VALUE;
        fastest = journey;
        for (int i = 0; i < count; i++) {
            second = Math.max(second, Math.min(worst, needs[i]));
            worst = Math.max(worst, needs[i]);
            fastest = Math.min(fastest, journeys[i]);
        }
        long need =
                !state.is(Snapshot.TRUE_VELOCITY) ? (long) worst + UNBRIDGED_MARGIN_MILLIS : count > 2 ? second : worst;
        delay = (int) Math.max(0, Math.min(need - fastest, MOST_DELAY_MILLIS));
    }

    int millis() {
        return origin + fastest + delay;
    }

    int delayMillis() {
        return delay;
    }
}
