package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;

/**
 * Who an actor is.
 *
 * @param id is given by the server, from 1, and is not used again
 * @param name is the actor's own choice, so two may share one
 * @param kind is the name of its {@link ActorKind}, or empty for a guest that has none
 * @param status is a public text that means what the game says it does
 */
public record Identity(int id, String name, String kind, String status) {
    /** The id of no actor. */
    public static final int NOBODY = 0;

    static int checked(int id) {
        if (id < NOBODY) {
            throw new ProblemException("an actor's id cannot be " + id);
        }
        return id;
    }

    Identity withStatus(String other) {
        return new Identity(id, name, kind, other);
    }
}
