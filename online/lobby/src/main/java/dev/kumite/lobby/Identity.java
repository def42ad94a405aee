package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who an actor is. Immutable, and reading it allocates nothing. */
public final class Identity {
    /** The id of no actor. */
    public static final int NOBODY = 0;

    private final int id;
    private final String name;
    private final String kind;
    private final String status;

    Identity(int id, String name, String kind, String status) {
        this.id = id;
        this.name = name;
        this.kind = kind;
        this.status = status;
    }

    /** Returns the number that the server gave it, from 1, which is not used again. */
    public int id() {
        return id;
    }

    /** Returns the name that it chose, which two may share. */
    public String name() {
        return name;
    }

    /** Returns the name of its {@link ActorKind}, or empty for a guest that has none. */
    public String kind() {
        return kind;
    }

    /** Returns a public text that means what the game says it does. */
    public String status() {
        return status;
    }

    static int checked(int id) {
        if (id < NOBODY) {
            throw new ProblemException("an actor's id cannot be " + id);
        }
        return id;
    }

    Identity withStatus(String other) {
        return new Identity(id, name, kind, other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Identity that
                && id == that.id
                && name.equals(that.name)
                && kind.equals(that.kind)
                && status.equals(that.status);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, name, kind, status);
    }

    @Override
    public String toString() {
        return name + " #" + id;
    }
}
