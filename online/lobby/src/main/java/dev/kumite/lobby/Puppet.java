package dev.kumite.lobby;

/**
 * What a game shows of a remote actor. It has no will of its own. Each frame {@link Puppets#update} calls {@link
 * #place}, {@link #flags}, then for each action that is due its flags, its variables and {@link #act}, then {@link
 * #variables} and {@link #move}. The game advances its graph after that. What a method is given is valid only during
 * the call. Every call comes on the thread that updates the puppets, and none should allocate. Units are those of {@link ActorState}.
 */
public interface Puppet {
    /** It has been taken from the pool for an actor, and must forget the last. Its first frame follows at once. */
    void appear(Identity who);

    /** The actor has a new status. */
    default void describe(Identity who) {}

    /**
     * Puts it somewhere.
     *
     * @param at has the transform, and the velocity with which the puppet itself is crossing the ground
     * @param snap is true on its first frame and on a teleport, when nothing should blend from where it was
     */
    void place(ActorState at, boolean snap);

    /** Sets the state flags, which should gate its graph's transitions. */
    void flags(int first, int second);

    /**
     * Sets every variable, in the descriptor's order. It is not called while the actor has none to give, as with a guest
     * that sends only positions, so {@link #place} should set those of locomotion from the velocity.
     */
    void variables(float[] values);

    /**
     * Starts an action.
     *
     * @param secondsAgo is over 0 only if the action began before it could be shown: start that far in, which may be past
     *     its end and in its idle clip
     */
    void act(Action action, float secondsAgo);

    /**
     * Forces a row of its move set, at a phase from 0 to 1, or with {@link ActorState#NO_MOVE} lets its gait choose. In a
     * frame when the phase is not known this is not called, and the row plays on.
     */
    default void move(long key, double phase) {}

    /** The actor has gone, and the puppet goes back to the pool. */
    default void vanish() {}
}
