package dev.kumite.core;

/**
 * A kind of event. The set is open: a game makes its own, and a reader ignores those that it does not know. Immutable.
 */
public final class EventType {
    private final String name;

    /** Makes a kind. Keep it in a constant: kinds are compared by identity. */
    public EventType(String name) {
        this.name = name;
    }

    /** Returns the name used in JSON, such as {@code hit}. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
