package dev.kumite.server;

import dev.kumite.lobby.ActorState;

/**
 * Turns a script's axes into the lobby's and back. A script's z is up, and its angle runs anticlockwise from x, seen from
 * above. The lobby's y is up, and its heading runs the same way from z. Both are right-handed.
 */
final class Axes {
    private static final double QUARTER_TURN = Math.PI / 2;

    /** Metres, or metres a second, along a script's axes. */
    record Vector(double x, double y, double z) {}

    private Axes() {}

    static void setPosition(ActorState state, Vector at) {
        state.setPosition(at.x, at.z, -at.y);
    }

    static void setVelocity(ActorState state, Vector velocity) {
        state.setVelocity(velocity.x, velocity.z, -velocity.y);
    }

    static void setAngle(ActorState state, double angle) {
        state.setHeading(wrapped(angle + QUARTER_TURN));
    }

    static Vector position(ActorState state) {
        return new Vector(state.x(), -state.z(), state.y());
    }

    static Vector velocity(ActorState state) {
        return new Vector(state.velocityX(), -state.velocityZ(), state.velocityY());
    }

    static double angle(ActorState state) {
        return wrapped(state.heading() - QUARTER_TURN);
    }

    private static double wrapped(double angle) {
        return Math.IEEEremainder(angle, 2 * Math.PI);
    }
}
