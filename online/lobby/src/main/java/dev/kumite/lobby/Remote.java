package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.lobby.internal.StateReceiver;
import java.util.Arrays;

/** What the network's thread keeps of one actor in view. */
final class Remote {
    private static final int MOST_STATES = 32;
    private static final int MOST_DEEDS = 128;

    /** Packets up to this one were sent before the actor was shown, so their states are of an earlier one in its slot. */
    final long shownInPacket;

    final StateReceiver receiver = new StateReceiver();

    private final long appearance;
    private final Badge kind;
    private final Lag lag;
    private Identity who;
    private Snapshot[] states;
    private Deed[] deeds = {};
    private long deedCount;

    Remote(Event.Show show, Badge kind, long appearance, long newestPacket, int now) {
        this.appearance = appearance;
        shownInPacket = newestPacket;
        who = show.who();
        this.kind = kind;
        states = new Snapshot[] {show.state()};
        lag = new Lag(show.state(), now - show.ageMillis());
        if (show.deed() != null) {
            add(show.deed());
        }
    }

    Trail trail() {
        return new Trail(appearance, who, kind, states, deeds, deedCount, lag.millis(), lag.delayMillis());
    }

    void setStatus(String status) {
        who = who.withStatus(status);
    }

    void add(Deed deed) {
        deeds = Arrays.copyOfRange(deeds, deeds.length == MOST_DEEDS ? 1 : 0, deeds.length + 1);
        deeds[deeds.length - 1] = deed;
        deedCount++;
    }

    /** Puts a state in its place by time, and forgets those that playback has left behind. */
    void add(Snapshot state, int now) {
        int place = states.length;
        while (place > 0 && state.time() - states[place - 1].time() < 0) {
            place--;
        }
        if (place == 0 || state.time() == states[place - 1].time()) {
            return;
        }
        if (place == states.length) {
            lag.note(states[place - 1], state, now);
        }
        int horizon = now - lag.millis() - Playhead.MOST_BEHIND_MILLIS;
        int first = states.length == MOST_STATES ? 1 : 0;
        while (first + 2 < place && states[first + 1].time() - horizon < 0) {
            first++;
        }
        Snapshot[] more = Arrays.copyOfRange(states, first, states.length + 1);
        System.arraycopy(states, place, more, place - first + 1, states.length - place);
        more[place - first] = state;
        states = more;
    }
}
