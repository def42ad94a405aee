package dev.kumite.anim.graph;

/**
 * Hears what happens while a {@link Motion} advances. It is called on the thread that advances, in the middle of a frame, so
 * it should allocate nothing.
 */
public interface Signals {
    /** Ignores everything. */
    Signals NONE = new Signals() {};

    /** A state machine has entered a state. */
    default void entered(String state) {}

    /** A state machine has left a state, though it may still be fading out. */
    default void exited(String state) {}

    /** A clip has passed one of its events. */
    default void event(String name) {}

    /** Root motion has carried the character this far, in the model's space and units. */
    default void moved(float x, float z) {}
}
