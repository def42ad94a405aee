package dev.kumite.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * All that changes in a simulation, as one array of named integers. Not thread-safe.
 *
 * <p>{@link #copyFrom} and {@link #checksum} allocate nothing.
 */
public final class State {
    private final Layout layout;
    final int[] cells;

    State(Layout layout, int[] cells) {
        this.layout = layout;
        this.cells = cells;
    }

    /** Returns the fields that this state has. */
    public Layout layout() {
        return layout;
    }

    /** Returns a new state with the same values. */
    public State copy() {
        return new State(layout, cells.clone());
    }

    /** Takes every value of a state with the same fields. This is both save and restore. */
    public void copyFrom(State source) {
        requireSameFields(source);
        System.arraycopy(source.cells, 0, cells, 0, cells.length);
    }

    /** Returns a hash of every cell. Compare it only within one build: any new field changes it. */
    public long checksum() {
        return Hashes.ofCells(cells);
    }

    /** Returns one cell of a field of this layout. */
    public int get(Field field, int index) {
        return cells[field.offset() + Objects.checkIndex(index, field.length())];
    }

    /** Changes one cell of a field of this layout, for tools. Rules write through their own views. */
    public void set(Field field, int index, int value) {
        cells[field.offset() + Objects.checkIndex(index, field.length())] = value;
    }

    /** Returns each cell in which another state with the same fields differs, in layout order. */
    public List<Difference> diff(State other) {
        requireSameFields(other);
        var differences = new ArrayList<Difference>();
        for (Field field : layout.fields()) {
            for (int i = 0; i < field.length(); i++) {
                if (get(field, i) != other.get(field, i)) {
                    String name = field.length() == 1 ? field.name() : field.name() + "[" + i + "]";
                    differences.add(new Difference(name, get(field, i), other.get(field, i)));
                }
            }
        }
        return differences;
    }

    private void requireSameFields(State other) {
        if (other.layout.signature() != layout.signature()) {
            throw new IllegalArgumentException("the two states have different fields");
        }
    }

    /** A cell in which two states differ. */
    public record Difference(String field, int ours, int theirs) {
        @Override
        public String toString() {
            return field + ": " + ours + " against " + theirs;
        }
    }
}
