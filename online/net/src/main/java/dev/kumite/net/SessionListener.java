package dev.kumite.net;

import dev.kumite.core.Event;

/**
 * Hears what happens in a session's game, however often its ticks are replayed. An event alternates between started and
 * cancelled, and is confirmed at most once, while started. Arguments are valid only during the call, which must not use
 * the session or its room. If a call throws, the rest are still made, and the update then throws the first exception.
 * The match is unharmed. Calls come on the thread that updates the session, which allocates nothing to make them.
 */
public interface SessionListener {
    /** An event has happened, as far as is known. Start its sound or effect. */
    default void started(Event event) {}

    /** A rollback has undone a started event. */
    default void cancelled(Event event) {}

    /** An event can no longer be undone. */
    default void confirmed(Event event) {}

    /** A tick's inputs are final. It is called for each tick in order, and is what to record. */
    default void confirmedTick(int tick, long[] inputs) {}
}
