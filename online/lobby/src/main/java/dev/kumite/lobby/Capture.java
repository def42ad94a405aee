package dev.kumite.lobby;

import dev.kumite.lobby.internal.Exchange;
import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Carries the game's own actor from the game's thread to the network's, and picks the frames that are worth sending. */
final class Capture {
    /** A phase's rate is measured over at least this long, since frames may come in clumps. */
    private static final long RATE_NANOS = TimeUnit.MILLISECONDS.toNanos(30);

    private static final double NANOS_A_SECOND = 1e9;

    private static final class Frame {
        private final ActorState state;
        private int time;
        private double phaseRate;

        Frame(ActorKind kind) {
            state = new ActorState(kind);
        }
    }

    private final Exchange<Frame> frames;

    // The game's thread has these.
    private long markKey = ActorState.NO_MOVE;
    private double markPhase;
    private long markAt;
    private double phaseRate;

    // The network's thread has these.
    private @Nullable Snapshot captured;
    private int dueAt;
    private int examinedAt;

    Capture(ActorKind kind) {
        frames = new Exchange<>(() -> new Frame(kind));
    }

    /** Copies a frame. For the game's thread. Allocates nothing. */
    void publish(ActorState state, long now) {
        boolean sameRow = state.moveKey() == markKey && markKey != ActorState.NO_MOVE;
        if (!sameRow || now - markAt >= RATE_NANOS) {
            if (sameRow) {
                double cycles = state.phase() - markPhase;
                phaseRate = Math.max(0, cycles - Math.rint(cycles)) * NANOS_A_SECOND / (now - markAt);
            }
            markKey = state.moveKey();
            markPhase = state.phase();
            markAt = now;
        }
        Frame frame = frames.draft();
        frame.state.set(state);
        frame.time = Snapshots.timeOf(now);
        frame.phaseRate = markKey == ActorState.NO_MOVE ? 0 : phaseRate;
        frames.publish();
    }

    /** Returns the newest snapshot, which is the same one until another is due. For the network's thread. */
    @Nullable
    Snapshot newest() {
        Frame frame = frames.newest();
        Snapshot last = captured;
        if (frame == null || (last != null && (frame.time - dueAt < 0 || frame.time == examinedAt))) {
            return last;
        }
        examinedAt = frame.time;
        Snapshot next = Snapshots.of(frame.state, frame.time)
                .value(Field.PHASE_RATE, frame.phaseRate)
                .done();
        if (last != null && next.restsSince(last)) {
            if (last.is(Snapshot.RESTING) && next.time() - last.time() < Snapshot.RESTING_INTERVAL_MILLIS) {
                return last;
            }
            next = next.edit().mode(Snapshot.RESTING).done();
        }
        boolean onTime = last != null && frame.time - dueAt < Snapshot.INTERVAL_MILLIS / 2;
        dueAt = (onTime ? dueAt : frame.time) + Snapshot.INTERVAL_MILLIS;
        captured = next;
        return next;
    }
}
