package dev.kumite.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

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

    /**
     * Takes what it can from a state with other fields. A field takes the cells of the one with its name, role and
     * length, and keeps its own if there is none. An {@linkplain Role#INDEX index} follows the name that it chose, and
     * goes back to where an index starts if its table no longer has that name. Allocates.
     *
     * @param nameInSource gives the name under which the source has a field of this state
     */
    public void takeByName(State source, UnaryOperator<String> nameInSource) {
        int[] taken = cells.clone();
        for (Field field : layout.fields()) {
            Field theirs = source.layout.find(nameInSource.apply(field.name())).orElse(null);
            if (theirs == null || theirs.role() != field.role() || theirs.length() != field.length()) {
                continue;
            }
            System.arraycopy(source.cells, theirs.offset(), taken, field.offset(), field.length());
            int chosen = taken[field.offset()];
            // A table may have one name twice, so an index that still finds its name stays as it is.
            if (field.role() == Role.INDEX && chosen >= 0) {
                String name = theirs.table().get(chosen);
                boolean stays = chosen < field.table().size()
                        && field.table().get(chosen).equals(name);
                taken[field.offset()] =
                        stays ? chosen : Math.max(field.lowest(), field.table().indexOf(name));
            }
        }
        System.arraycopy(taken, 0, cells, 0, cells.length);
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

    /** A cell in which two states differ: its field's name, with an index if that has several cells, and both values. */
    public record Difference(String field, int ours, int theirs) {
        @Override
        public String toString() {
            return field + ": " + ours + " against " + theirs;
        }
    }
}
