package dev.kumite.core;

/** One integer in a state, from {@link Scope#field}. Not thread-safe. No method allocates. */
public final class IntField extends View {
    IntField(Scope scope, Struct struct) {
        super(scope, struct);
    }

    /** Returns the value. */
    public int get() {
        return read(0);
    }

    /** Changes the value. */
    public void set(int value) {
        write(0, value);
    }

    /** Adds to the value. */
    public void add(int amount) {
        increase(0, amount);
    }
}
