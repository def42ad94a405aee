package dev.kumite.core;

import java.util.List;

/** One named run of cells in a {@link Layout}. Immutable. */
public final class Field {
    private final String name;
    private final int offset;
    private final int length;
    private final Role role;
    private final List<String> table;
    private final int lowest;

    Field(String name, int offset, int length, Role role, List<String> table, int lowest) {
        this.lowest = lowest;
        this.name = name;
        this.offset = offset;
        this.length = length;
        this.role = role;
        this.table = table;
    }

    /** Returns the full name, such as {@code body0.health}. */
    public String name() {
        return name;
    }

    /** Returns how many 32-bit cells it has. */
    public int length() {
        return length;
    }

    /** Returns what it means. */
    public Role role() {
        return role;
    }

    /** Returns the names that an {@link Role#INDEX} field chooses among; empty for other roles. */
    public List<String> table() {
        return table;
    }

    int offset() {
        return offset;
    }

    /** Returns -1 for an index that may refer to nothing, else 0. It is also the value that a field starts with. */
    int lowest() {
        return lowest;
    }

    @Override
    public String toString() {
        return name;
    }
}
