package dev.kumite.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The fields of a state, in the order of their cells. Immutable. */
public final class Layout {
    private final List<Field> fields;
    private final Map<String, Field> byName = new TreeMap<>();
    private final int cells;
    private final long signature;

    Layout(List<Field> fields, int cells) {
        this.fields = List.copyOf(fields);
        this.cells = cells;
        long hash = Hashes.START;
        for (Field field : fields) {
            if (byName.put(field.name(), field) != null) {
                throw new IllegalArgumentException("the field " + field + " is declared twice");
            }
            hash = Hashes.add(Hashes.add(hash, field.name()), field.length());
        }
        signature = hash;
    }

    /** Returns every field. */
    public List<Field> fields() {
        return fields;
    }

    /** Returns the field with this full name. */
    public Optional<Field> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Returns the size of a state. */
    public int bytes() {
        return cells * Integer.BYTES;
    }

    /** Returns a state of this layout, all zeros, to save into. */
    public State newState() {
        return new State(this, new int[cells]);
    }

    long signature() {
        return signature;
    }
}
