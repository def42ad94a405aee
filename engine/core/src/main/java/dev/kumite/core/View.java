package dev.kumite.core;

import java.util.Arrays;

/**
 * A typed window on some fields of a state. A subclass keeps nothing that changes in Java fields of its own, so it
 * rolls back with the state. No method allocates. Not thread-safe.
 */
public abstract class View {
    private static final int[] UNALLOCATED = {};

    private final int base;
    private int[] cells = UNALLOCATED;

    /** Declares the struct's fields in a scope. They can be used once the scope is allocated. */
    @SuppressWarnings("this-escape") // The scope only lists the view, and calls it once all are built.
    protected View(Scope scope, Struct struct) {
        base = scope.place(this, struct);
    }

    final void bind(int[] allocated) {
        cells = allocated;
    }

    /** Returns the field at an offset that the struct gave. */
    protected final int read(int field) {
        return cells[base + field];
    }

    /** Changes a field. */
    protected final void write(int field, int value) {
        cells[base + field] = value;
    }

    /** Sets every field of the view's struct to zero. */
    protected final void erase(Struct struct) {
        Arrays.fill(cells, base, base + struct.cells(), 0);
    }

    /** Adds to a field. */
    protected final void increase(int field, int amount) {
        cells[base + field] += amount;
    }

    /** Takes one from a field that is above zero, and returns whether it was. */
    protected final boolean countDown(int field) {
        if (read(field) <= 0) {
            return false;
        }
        increase(field, -1);
        return true;
    }

    /** Returns whether a field is not zero. */
    protected final boolean readFlag(int field) {
        return read(field) != 0;
    }

    /** Sets a field to 1 or 0. */
    protected final void writeFlag(int field, boolean value) {
        write(field, value ? 1 : 0);
    }

    /** Sets a field that {@link Struct#addChoice} declared. */
    @SuppressWarnings("EnumOrdinal") // The field's table keeps the constants' names beside their ordinals.
    protected final void writeChoice(int field, Enum<?> constant) {
        write(field, constant.ordinal());
    }

    /** Returns whether a field that {@link Struct#addChoice} declared holds a constant. */
    @SuppressWarnings("EnumOrdinal")
    protected final boolean isChoice(int field, Enum<?> constant) {
        return read(field) == constant.ordinal();
    }

    /** Returns a 64-bit field. */
    protected final long readLong(int field) {
        return Integer.toUnsignedLong(read(field)) | (long) read(field + 1) << Integer.SIZE;
    }

    /** Changes a 64-bit field. */
    protected final void writeLong(int field, long value) {
        write(field, (int) value);
        write(field + 1, (int) (value >>> Integer.SIZE));
    }
}
