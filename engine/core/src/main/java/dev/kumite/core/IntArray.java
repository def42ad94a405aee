package dev.kumite.core;

import java.util.Objects;

/**
 * A run of integers in a state, from {@link Scope#array} or {@link Scope#fields}. Not thread-safe. No method allocates.
 */
public final class IntArray extends View {
    private final int length;

    IntArray(Scope scope, Struct struct, int length) {
        super(scope, struct);
        this.length = length;
    }

    /** Returns how many there are. */
    public int length() {
        return length;
    }

    /** Returns one value. */
    public int get(int index) {
        return read(Objects.checkIndex(index, length));
    }

    /** Changes one value. */
    public void set(int index, int value) {
        write(Objects.checkIndex(index, length), value);
    }

    /** Adds to one value. */
    public void add(int index, int amount) {
        increase(Objects.checkIndex(index, length), amount);
    }

    /** Changes every value. */
    public void fill(int value) {
        for (int i = 0; i < length; i++) {
            write(i, value);
        }
    }
}
