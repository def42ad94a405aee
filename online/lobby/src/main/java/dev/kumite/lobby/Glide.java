package dev.kumite.lobby;

import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Scale;
import dev.kumite.lobby.internal.Snapshot;

/** Follows an actor's curve, and eases out the step that a late state would make in it. Allocates nothing. */
final class Glide {
    /** An error falls to about a third in this time. */
    private static final double EASING_MILLIS = 200;

    /** An error of more than this is not eased, but snapped. */
    private static final double MOST_EASED_METRES = 4;

    final Curve curve = new Curve();
    final Playhead playhead = new Playhead();

    private final double[] shown = new double[Curve.PARTS.size()];
    private final double[] error = new double[Curve.PARTS.size()];
    private final double[] velocity = new double[Curve.AXES];

    /** Begins at a trail's start. */
    void start(Trail trail, int now) {
        playhead.start(trail, now);
        curve.sample(trail.states(), playhead);
        snap();
    }

    /** Plays on, and returns whether it snapped. */
    boolean advance(Trail trail, int now, double millis) {
        Snapshot before = curve.from;
        // Before the error is measured, so that a skip is eased like any other step.
        playhead.skipIfFarBehind(trail, now, millis);
        curve.sample(trail.states(), playhead);
        double squares = 0;
        for (int part = 0; part < shown.length; part++) {
            double off = shown[part] - curve.parts[part];
            error[part] = part < Curve.AXES ? off : Curve.shortWay(off);
            squares += part < Curve.AXES ? off * off : 0;
        }
        playhead.advance(trail, now, millis);
        curve.sample(trail.states(), playhead);
        if (squares > MOST_EASED_METRES * MOST_EASED_METRES || (curve.from != before && curve.from.leapsFrom(before))) {
            snap();
            return true;
        }
        double kept = Math.exp(-millis / EASING_MILLIS);
        for (int part = 0; part < shown.length; part++) {
            double next = curve.parts[part] + error[part] * kept;
            if (part < Curve.AXES && millis > 0) {
                velocity[part] = (next - shown[part]) * Curve.MILLIS_A_SECOND / millis;
            }
            shown[part] = next;
        }
        return false;
    }

    private void snap() {
        System.arraycopy(curve.parts, 0, shown, 0, shown.length);
        for (int axis = 0; axis < Curve.AXES; axis++) {
            velocity[axis] = curve.stalled ? 0 : curve.from.value(Curve.VELOCITIES.get(axis));
        }
    }

    /** Writes the transform and velocity. A curve may swing a little past the limits, which hold all the same. */
    void write(ActorState into) {
        into.setPosition(within(shown[0], Scale.PLACE), within(shown[1], Scale.PLACE), within(shown[2], Scale.PLACE));
        into.setHeading(angle(0)).setTilt(angle(1), angle(2));
        into.setVelocity(
                within(velocity[0], Scale.SPEED), within(velocity[1], Scale.SPEED), within(velocity[2], Scale.SPEED));
        into.setTeleports(curve.from.bits(Field.TELEPORTS));
    }

    private double angle(int index) {
        return Curve.shortWay(shown[Curve.AXES + index]);
    }

    private static double within(double value, Scale scale) {
        return Math.max(-scale.limit(), Math.min(value, scale.limit()));
    }
}
