package dev.kumite.lobby;

import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;
import org.jspecify.annotations.Nullable;

/** Works out the row and phase of an actor's move set between its states. Allocates nothing. */
final class Stride {
    private static final double UNKNOWN = -1;

    /** A row that is first seen in one state is taken to have begun half an interval before it, if its phase allows. */
    private static final int LEAD_MILLIS = Snapshot.INTERVAL_MILLIS / 2;

    private long forced = ActorState.NO_MOVE;

    /** Tells a puppet its row and phase, if they are known or it must be told something. */
    void drive(Puppet puppet, Curve curve, Playhead at, boolean snap) {
        Snapshot from = curve.from;
        Snapshot to = curve.to;
        long key = curve.stalled ? ActorState.NO_MOVE : from.moveKey();
        double phase = key == ActorState.NO_MOVE ? 0 : phaseOf(from, to, at);
        if (to != null && to.moveKey() != key && at.since(to.time()) > -LEAD_MILLIS && carried(to, at) >= 0) {
            key = to.moveKey();
            phase = carried(to, at);
        }
        if (phase != UNKNOWN || key != forced || snap) {
            forced = key;
            puppet.move(key, phase == UNKNOWN ? from.value(Field.PHASE) : Math.min(phase, 1));
        }
    }

    /** Past the end of a clip, only a later state of the same row says whether it loops. */
    private static double phaseOf(Snapshot from, @Nullable Snapshot to, Playhead at) {
        double start = from.value(Field.PHASE);
        double carried = Math.max(start, carried(from, at));
        if (to == null || to.moveKey() != from.moveKey()) {
            return start == 1 || carried < 1 ? carried : UNKNOWN;
        }
        double end = to.value(Field.PHASE);
        if (start == 1 || end == 1) {
            return carried;
        }
        double gap = to.time() - from.time();
        double expected = (from.value(Field.PHASE_RATE) + to.value(Field.PHASE_RATE)) / 2 * gap / Curve.MILLIS_A_SECOND;
        double cycles = end - start + Math.rint(expected - (end - start));
        double phase = start + cycles * Math.max(0, at.since(from.time())) / gap;
        return phase - Math.floor(phase);
    }

    private static double carried(Snapshot state, Playhead at) {
        return state.value(Field.PHASE)
                + state.value(Field.PHASE_RATE) * at.since(state.time()) / Curve.MILLIS_A_SECOND;
    }
}
