package dev.kumite.game.internal.hall;

import dev.kumite.core.Simulation;
import dev.kumite.game.internal.hall.Quarter.Seat;
import dev.kumite.view.avatar.Avatar;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves one's own body about the hall, for a person or a bot. Metres, radians and seconds; a tick allocates nothing. */
public final class Walker {
    static final float TICK_SECONDS = 1f / Simulation.TICKS_PER_SECOND;

    private static final float ACCELERATION = 10;
    private static final float TURN_RATE = 9;
    private static final float TURN = (float) (2 * Math.PI);

    /** The way to a seat takes over from the player in this long. */
    private static final float HANDOVER_SECONDS = 0.25f;

    private static final float LIMP_SPEED = 1.1f;
    private static final int LIMP_TICKS = 20 * Simulation.TICKS_PER_SECOND;

    /** A wall has stopped a body that loses this much speed in a tick. */
    private static final float HINDRANCE = 0.01f;

    private static final int SITTING = Avatar.SEATED | Avatar.ON_FLOOR;

    /** How far inside a room one arrives, which is beyond the reach of its gate. */
    private static final float DOORSTEP = 1.2f;

    private final Vector3f place = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    /** What its player asks for, what the way to a seat does, and their blend. */
    private final Vector3f asked = new Vector3f();

    private final Vector3f guided = new Vector3f();
    private final Vector3f wanted = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private Quarter room;
    private float heading;
    private float facing;
    private int flags;
    private int limpTicks;
    private float guidedShare;
    private boolean hindered;
    private boolean leaning;
    private boolean justArrived;
    private @Nullable Seat seat;

    /** Stands a body in a room, facing the camera. */
    public Walker(Quarter room, float x, float z) {
        this.room = room;
        room.confine(place.set(x, 0, z));
    }

    /** Returns the room that it is in. */
    public Quarter room() {
        return room;
    }

    /** Returns where its feet are. */
    public Vector3fc place() {
        return place;
    }

    /** Returns its speed over the ground, which against a wall is less than it tries for. */
    public Vector3fc velocity() {
        return velocity;
    }

    /** Returns the way that it faces: 0 toward the camera, and positive toward the right. */
    public float heading() {
        return heading;
    }

    /** Returns its {@link Avatar} flags. */
    public int flags() {
        return flags | (limpTicks > 0 ? Avatar.INJURED : 0);
    }

    /** Returns whether it sits, or is on its way to a seat. */
    public boolean sits() {
        return seat != null || (flags & SITTING) != 0;
    }

    /** Returns whether it sneaks. */
    public boolean sneaks() {
        return (flags & Avatar.SNEAKING) != 0;
    }

    /** Starts or stops sneaking. */
    public void sneak(boolean on) {
        flag(Avatar.SNEAKING, on);
    }

    /** Raises or drops its guard. */
    public void guard(boolean on) {
        if (on) {
            stand();
            sneak(false);
            asked.zero();
        }
        flag(Avatar.COMBAT_STANCE, on);
    }

    /** Makes it limp for a while, or cures it. */
    public void limp(boolean on) {
        limpTicks = on ? LIMP_TICKS : 0;
    }

    /** Sets the way and the speed that it tries for, until the next call. A new push ends sitting. */
    public void steer(float towardX, float towardZ, float speed) {
        boolean pushed = speed > 0 && (towardX != 0 || towardZ != 0);
        // Whoever comes through a gate is still pushing away from the camera, which would lead straight out again.
        justArrived &= pushed && towardZ < 0;
        // Whoever walks up to a bench is still pushing as they ask to sit.
        if (pushed && !leaning) {
            stand();
        }
        leaning = pushed;
        float most = limpTicks > 0 ? LIMP_SPEED : Avatar.SPRINT_SPEED;
        float allowed = Math.min(speed, sneaks() ? Avatar.SNEAK_SPEED : most);
        if (pushed && (flags & SITTING) == 0) {
            asked.set(towardX, 0, justArrived ? -towardZ : towardZ).normalize(allowed);
        } else {
            asked.zero();
        }
        flag(Avatar.SPRINTING, pushed && !sits() && allowed >= Avatar.SPRINT_SPEED);
    }

    /** Turns toward a place, once it stands still. */
    public void face(Vector3fc other) {
        if (!sits()) {
            facing = bearing(other);
        }
    }

    /** Returns the angle from its heading to a place, the short way. */
    public float turnTo(Vector3fc other) {
        return shortWay(bearing(other) - heading);
    }

    private float bearing(Vector3fc other) {
        return (float) Math.atan2(other.x() - place.x, other.z() - place.z);
    }

    /** Walks to a seat and sits on it, or with null sits on the floor. */
    public void sit(@Nullable Seat on) {
        seat = on;
        sneak(false);
        flag(Avatar.ON_FLOOR, on == null);
    }

    /** Gets up. */
    public void stand() {
        seat = null;
        flag(SITTING, false);
    }

    /**
     * Moves for one tick, and returns whether it went through a gate.
     *
     * @param able is false while the body is still getting up
     */
    public boolean step(boolean able) {
        guidedShare = seat == null ? 0 : Math.min(1, guidedShare + TICK_SECONDS / HANDOVER_SECONDS);
        if (seat != null) {
            approach(seat);
        }
        asked.mul((flags & SITTING) == 0 ? 1 : 0).lerp(guided, guidedShare, wanted);
        if ((flags & Avatar.COMBAT_STANCE) == 0) {
            limpTicks = Math.max(0, limpTicks - 1);
        }
        Vector3f change = scratch.set(wanted).mul(able ? 1 : 0).sub(velocity);
        velocity.fma(Math.min(1, ACCELERATION * TICK_SECONDS / Math.max(change.length(), Float.MIN_NORMAL)), change);
        Vector3f before = scratch.set(place);
        float speed = velocity.length();
        room.confine(place.fma(TICK_SECONDS, velocity));
        place.sub(before, velocity).div(TICK_SECONDS);
        hindered = !able || velocity.length() < speed - HINDRANCE;
        if (able && wanted.lengthSquared() > 0) {
            facing = (float) Math.atan2(wanted.x, wanted.z);
        }
        float most = TURN_RATE * TICK_SECONDS;
        heading = shortWay(heading + Math.max(-most, Math.min(most, shortWay(facing - heading))));
        return room.isAtGate(place) && passGate();
    }

    /** Tells an avatar what was asked of the last step, unless it could not be had: legs must not run against a wall. */
    void confide(Avatar avatar) {
        if (!hindered) {
            avatar.intend(asked.x, asked.z);
            avatar.guide(guided.x, guided.z, guidedShare);
        }
    }

    private void approach(Seat goal) {
        float distance = guided.set(goal.x(), 0, goal.z()).sub(place).length();
        if (distance > 0.03f) {
            guided.normalize(Math.min(Avatar.WALK_SPEED, 0.2f + 4 * distance));
        } else {
            guided.zero();
            facing = 0;
            flag(Avatar.SEATED, guidedShare == 1 && Math.abs(heading) < 0.01f);
        }
    }

    private boolean passGate() {
        room = Quarters.beyond(room);
        place.set(room.gateX(), 0, -room.halfDepth + DOORSTEP);
        velocity.zero();
        asked.zero();
        heading = 0;
        facing = 0;
        justArrived = true;
        return true;
    }

    private void flag(int bits, boolean on) {
        flags = on ? flags | bits : flags & ~bits;
    }

    private static float shortWay(float angle) {
        return angle - TURN * Math.round(angle / TURN);
    }
}
