package dev.kumite.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where parts declare their fields while a simulation is put together. Make a {@link #root()}, hand its
 * {@linkplain #child children} to the parts, then call {@link #allocate()} once. Views work from then on.
 * A state holds at most 16 MB. Not thread-safe.
 */
public final class Scope {
    /** The most cells in one state: 16 MB. */
    private static final int MAX_CELLS = 1 << 22;

    private static final class Declarations {
        final List<Field> fields = new ArrayList<>();
        final List<View> views = new ArrayList<>();
        int cells;
        boolean allocated;
    }

    private final Declarations declared;
    private final String prefix;
    private final Map<String, List<String>> tables;

    private Scope(Declarations declared, String prefix, Map<String, List<String>> tables) {
        this.declared = declared;
        this.prefix = prefix;
        this.tables = tables;
    }

    /** Starts a new state. */
    public static Scope root() {
        return new Scope(new Declarations(), "", Map.of());
    }

    /** Returns a scope whose fields are named {@code name.field}. */
    public Scope child(String name) {
        return new Scope(declared, prefix + name + ".", tables);
    }

    /** Returns this scope with a table of names that its {@linkplain Struct#addIndex index fields} can refer to. */
    public Scope table(String table, List<String> names) {
        var more = new TreeMap<>(tables);
        more.put(table, List.copyOf(names));
        return new Scope(declared, prefix, more);
    }

    /** Declares one integer. */
    public IntField field(String name, Role role) {
        var struct = new Struct();
        struct.add(name, role);
        return new IntField(this, struct);
    }

    /** Declares a run of integers whose length depends on the match. */
    public IntArray array(String name, int length, Role role) {
        var struct = new Struct();
        if (length != 0) {
            struct.addArray(name, length, role);
        }
        return new IntArray(this, struct, length);
    }

    /** Declares one integer for each name, read by position. */
    public IntArray fields(List<String> names, Role role) {
        var struct = new Struct();
        names.forEach(name -> struct.add(name, role));
        return new IntArray(this, struct, names.size());
    }

    /** Ends the declarations of the whole tree of scopes, and returns the state that their views now read and write. */
    public State allocate() {
        requireOpen();
        State state = new Layout(declared.fields, declared.cells).newState();
        declared.allocated = true;
        declared.views.forEach(view -> view.bind(state.cells));
        declared.fields.forEach(field -> state.set(field, 0, field.lowest()));
        return state;
    }

    /** Adds a view's fields and returns the offset of the first. */
    int place(View view, Struct struct) {
        requireOpen();
        int base = declared.cells;
        for (Struct.Member member : struct.members()) {
            String name = prefix + member.name();
            if (member.length() < 1 || member.length() > MAX_CELLS - declared.cells) {
                throw new IllegalArgumentException("the field " + name + " cannot have " + member.length()
                        + " cells; a state holds at most " + MAX_CELLS);
            }
            List<String> table = struct.tableOf(member, tables);
            if (table == null) {
                throw new IllegalArgumentException("the index " + name + " has no table in its scope");
            }
            declared.fields.add(
                    new Field(name, declared.cells, member.length(), member.role(), table, member.lowest()));
            declared.cells += member.length();
        }
        declared.views.add(view);
        return base;
    }

    private void requireOpen() {
        if (declared.allocated) {
            throw new IllegalStateException("the state is already allocated; declare every field before that");
        }
    }
}
