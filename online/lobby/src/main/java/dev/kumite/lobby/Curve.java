package dev.kumite.lobby;

import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an actor's states put it at one moment: between two of them, or a little past the last. Allocates nothing. */
final class Curve {
    /** The parts of a transform: three of position, then three angles. */
    static final List<Field> PARTS = List.of(Field.X, Field.Y, Field.Z, Field.HEADING, Field.PITCH, Field.ROLL);

    static final List<Field> VELOCITIES = List.of(Field.VELOCITY_X, Field.VELOCITY_Y, Field.VELOCITY_Z);
    static final int AXES = 3;
    static final double MILLIS_A_SECOND = 1000;

    /** How long an actor keeps its velocity when its next state is late: two of its intervals, within these bounds. */
    private static final int LEAST_BRIDGE_MILLIS = 250;

    private static final int MOST_BRIDGE_MILLIS = 600;

    /** An actor that leaves its rest is taken to have moved at least this fast. */
    private static final double LEAST_METRES_A_SECOND = 1;

    /** A tangent steeper than this many times the chord would make a loop. */
    private static final double STEEPEST = 3;

    final double[] parts = new double[PARTS.size()];

    /** The last state that has been reached. */
    Snapshot from = Snapshot.ZERO;

    /** The one after, if it has come and is not across a teleport. */
    @Nullable
    Snapshot to;

    /** How far it is from one to the other. */
    double share;

    /** Whether a moving actor's states have run out, past all bridging. */
    boolean stalled;

    /** Returns an angle's equal that is nearest to zero. */
    static double shortWay(double radians) {
        return radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI));
    }

    void sample(Snapshot[] states, Playhead at) {
        int index = states.length - 1;
        while (index > 0 && at.since(states[index].time()) < 0) {
            index--;
        }
        from = states[index];
        boolean last = index == states.length - 1;
        Snapshot next = last || states[index + 1].leapsFrom(from) ? null : states[index + 1];
        to = next;
        double millis = Math.max(0, at.since(from.time()));
        int interval = index == 0 ? 0 : from.travelMillisFrom(states[index - 1]);
        int bridgeMillis = Math.max(LEAST_BRIDGE_MILLIS, Math.min(2 * interval, MOST_BRIDGE_MILLIS));
        stalled = last && millis > bridgeMillis && hasSpeed(from);
        for (int part = 0; part < parts.length; part++) {
            parts[part] = from.value(PARTS.get(part));
        }
        if (next != null) {
            interpolate(next, millis);
        } else {
            bridge(Math.min(millis, bridgeMillis));
        }
    }

    /** A derived velocity is not trusted, since nothing says when such an actor has stopped. */
    private void bridge(double millis) {
        share = 0;
        double seconds = from.is(Snapshot.TRUE_VELOCITY) ? millis / MILLIS_A_SECOND : 0;
        for (int axis = 0; axis < AXES; axis++) {
            parts[axis] += from.value(VELOCITIES.get(axis)) * seconds;
        }
    }

    private void interpolate(Snapshot next, double millis) {
        double gap = next.time() - from.time();
        double distance = from.distanceTo(next);
        double span = gap;
        if (from.is(Snapshot.RESTING)) {
            // It rested for most of the gap, and then sped up evenly.
            double starting = 2 * distance / Math.max(speedOf(next), LEAST_METRES_A_SECOND) * MILLIS_A_SECOND;
            span = Math.min(gap, Math.max(Snapshot.INTERVAL_MILLIS, starting));
        }
        share = Math.max(0, 1 - (gap - millis) / span);
        boolean curved = from.is(Snapshot.TRUE_VELOCITY) && next.is(Snapshot.TRUE_VELOCITY);
        double leaving = tangentSeconds(from, span, distance);
        double arriving = tangentSeconds(next, span, distance);
        for (int part = 0; part < parts.length; part++) {
            double chord = next.value(PARTS.get(part)) - parts[part];
            parts[part] += (part < AXES ? chord : shortWay(chord)) * share;
            if (part < AXES && curved) {
                // The cubic Hermite spline, as what it adds to the straight line.
                double early = from.value(VELOCITIES.get(part)) * leaving - chord;
                double late = next.value(VELOCITIES.get(part)) * arriving - chord;
                parts[part] += share * (1 - share) * (early * (1 - share) - late * share);
            }
        }
    }

    private static double tangentSeconds(Snapshot state, double spanMillis, double distance) {
        return hasSpeed(state) ? Math.min(spanMillis / MILLIS_A_SECOND, STEEPEST * distance / speedOf(state)) : 0;
    }

    private static boolean hasSpeed(Snapshot state) {
        return (state.bits(Field.VELOCITY_X) | state.bits(Field.VELOCITY_Y) | state.bits(Field.VELOCITY_Z)) != 0;
    }

    private static double speedOf(Snapshot state) {
        double x = state.value(Field.VELOCITY_X);
        double y = state.value(Field.VELOCITY_Y);
        double z = state.value(Field.VELOCITY_Z);
        return Math.sqrt(x * x + y * y + z * z);
    }
}
