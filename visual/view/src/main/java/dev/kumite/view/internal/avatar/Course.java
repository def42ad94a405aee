package dev.kumite.view.internal.avatar;

import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Where an avatar is and how it is moving: what it was told, and what follows from that. */
final class Course {
    /** Under this many metres a second, a velocity says too little about the way to face. */
    private static final float STILL_SPEED = 0.06f;

    /** Further out than this, a float cannot tell a heel from a toe. */
    private static final float MAX_METRES = 100_000;

    private static final float MAX_SPEED = 100;
    private static final float FACING_SECONDS = 0.05f;
    private static final float MAX_TURN_RATE = 12;
    private static final float MAX_PIVOT_RATE = 6;
    private static final float SMOOTHING_SECONDS = 0.08f;
    private static final float MEMORY_SECONDS = 0.6f;

    final Vector3f position = new Vector3f();
    int flags;
    float speed;

    /** The heading that is shown, which follows the one that was given, or the velocity. */
    float facing;

    /** Radians a second to the left, smoothed. */
    float turnRate;

    /** Metres a second each second, smoothed. */
    float acceleration;

    /** The highest speed of late, which fades. */
    float recentSpeed;

    /** Whether its owner has said what is asked of it in this frame. The next three mean nothing otherwise. */
    boolean hasIntent;

    final Vector3f intended = new Vector3f();
    final Vector3f guided = new Vector3f();
    float guidedShare;

    private float heading;
    private float bearing;
    private float lastSpeed;

    void place(float x, float y, float z, float newHeading) {
        if (Float.isFinite(x + y + z + newHeading)) {
            position.set(Amounts.within(x, MAX_METRES), Amounts.within(y, MAX_METRES), Amounts.within(z, MAX_METRES));
            heading = Amounts.shortWay(newHeading);
        }
    }

    void velocity(float x, float z) {
        if (Float.isFinite(x + z)) {
            speed = Math.min(MAX_SPEED, (float) Math.sqrt(x * x + z * z));
            bearing = (float) Math.atan2(x, z);
        }
    }

    void intend(float x, float z) {
        if (Float.isFinite(x + z)) {
            hasIntent = true;
            intended.set(x, 0, z);
        }
    }

    void guide(float x, float z, float share) {
        if (Float.isFinite(x + z + share)) {
            guided.set(x, 0, z);
            guidedShare = share;
        }
    }

    void forgetIntent() {
        hasIntent = false;
        guidedShare = 0;
    }

    /** Returns the way that it would face at a velocity. */
    float facingAt(Vector3f velocity) {
        return velocity.length() < STILL_SPEED ? facing : (float) Math.atan2(velocity.x, velocity.z);
    }

    boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    boolean isStill() {
        return speed < STILL_SPEED;
    }

    void snap() {
        facing = isStill() ? heading : bearing;
        turnRate = 0;
        acceleration = 0;
        lastSpeed = speed;
        recentSpeed = speed;
    }

    void advance(float seconds) {
        if (seconds > 0) {
            float turn =
                    Amounts.shortWay((isStill() ? heading : bearing) - facing) * Amounts.share(seconds, FACING_SECONDS);
            turn = Amounts.within(turn, (isStill() ? MAX_PIVOT_RATE : MAX_TURN_RATE) * seconds);
            facing = Amounts.shortWay(facing + turn);
            float share = Amounts.share(seconds, SMOOTHING_SECONDS);
            turnRate += (turn / seconds - turnRate) * share;
            acceleration += ((speed - lastSpeed) / seconds - acceleration) * share;
            recentSpeed = Math.max(speed, recentSpeed * (1 - Amounts.share(seconds, MEMORY_SECONDS)));
            lastSpeed = speed;
        }
    }

    Matrix4x3f toWorld(Matrix4x3f into) {
        return into.translation(position).rotateY(facing);
    }
}
