package dev.kumite.anim.matching;

import dev.kumite.anim.Animation;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;

/**
 * A stretch of an animation, as it is given to a {@link Database.Builder}. Its travel and turning are taken from its hips, unless
 * it is declared to be {@linkplain #inPlace made in place}. Each setter returns this object, and throws {@link ProblemException}
 * for a figure that is out of range. Not thread-safe.
 */
public final class Passage {
    /** A time that is written to the millisecond may pass an animation's end by this much. */
    private static final float ROUNDING_SECONDS = 0.01f;

    private static final float MAX_SPEED = 50;
    private static final float MAX_TURN_RATE = 20;
    private static final float MAX_DIRECTION = 6.3f;
    private static final float MAX_PENALTY = 1000;

    final String name;
    final Animation animation;
    float from;
    float to;
    boolean loops;
    boolean mirrored;
    boolean inPlace;
    float speed;
    float endSpeed;
    float direction;
    float turnRate;
    float penalty;

    /** Begins with all of an animation, played once. The name is for people to read. */
    public Passage(String name, Animation animation) {
        this.name = name;
        this.animation = animation;
        to = animation.duration();
    }

    /** Leaves out what comes before a time, in seconds. */
    public Passage from(float seconds) {
        from = Limits.within("from", seconds, 0, to);
        return this;
    }

    /** Leaves out what comes after a time, in seconds. */
    public Passage to(float seconds) {
        float end = animation.duration();
        to = Limits.within("to", seconds > end && seconds < end + ROUNDING_SECONDS ? end : seconds, from, end);
        return this;
    }

    /** Plays it round and round. Any difference between its first pose and its last is spread over the whole. */
    public Passage looping() {
        loops = true;
        return this;
    }

    /** Adds a copy with left and right swapped. */
    public Passage andMirrored() {
        mirrored = true;
        return this;
    }

    /** Declares that it stays on the spot, facing ahead, and stands for this many metres a second on a body of the base type. */
    public Passage inPlace(float metresASecond) {
        speed = Limits.within("speed", metresASecond, 0, MAX_SPEED);
        endSpeed = speed;
        inPlace = true;
        return this;
    }

    /** Lets the declared speed change evenly to another by the end, as in a start or a stop. */
    public Passage endSpeed(float metresASecond) {
        endSpeed = declared("endSpeed", metresASecond, 0, MAX_SPEED);
        return this;
    }

    /** Declares the way that it goes, in radians to the left of ahead. */
    public Passage direction(float radians) {
        direction = declared("direction", radians, -MAX_DIRECTION, MAX_DIRECTION);
        return this;
    }

    /** Declares how it turns, in radians a second to the left. */
    public Passage turnRate(float radiansASecond) {
        turnRate = declared("turnRate", radiansASecond, -MAX_TURN_RATE, MAX_TURN_RATE);
        return this;
    }

    /** Adds a cost to each of its frames, so that they are picked only when they are that much better. */
    public Passage penalty(float cost) {
        penalty = Limits.within("penalty", cost, 0, MAX_PENALTY);
        return this;
    }

    float duration() {
        return to - from;
    }

    private float declared(String what, float value, float least, float most) {
        if (!inPlace) {
            throw new ProblemException(
                    what + " is for a clip that is made in place; give it a speed too, even if that is 0");
        }
        return Limits.within(what, value, least, most);
    }
}
