package dev.kumite.anim.moveset;

import dev.kumite.anim.graph.Parameters;

/**
 * Turns how a character is moving into what to ask of its move set. A player calls it in each advance, on its own thread;
 * one that is shared between threads must be thread-safe.
 */
public interface Gait {
    /** Fills a query that has been cleared, and that knows what is playing. It should allocate nothing. */
    void ask(Parameters parameters, Query query);
}
