package dev.kumite.anim.graph;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;

/**
 * Something that plays over time: a clip, a state machine or a move set. Any of them can be a machine's state. One belongs
 * to one character and one thread, and should allocate nothing as it plays.
 */
public interface Motion {
    /** Returns what it moves. */
    Skeleton skeleton();

    /** Goes back to its start, as when its state is entered. */
    void restart();

    /**
     * Plays on by a time, and tells of what happens in it.
     *
     * @throws IllegalArgumentException if the time is negative or not finite
     */
    void advance(float seconds, Parameters parameters, Signals signals);

    /** Sets all of a pose to how it stands now. */
    void sample(Pose into);

    /** Returns whether it has played to an end. One that loops never has. */
    default boolean isFinished() {
        return false;
    }
}
