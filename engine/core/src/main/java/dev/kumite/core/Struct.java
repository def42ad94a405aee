package dev.kumite.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The fixed fields of one kind of {@link View}. Declaring is not thread-safe, and must end before a view is made. Declare
 * them as constants, which the JIT folds into the address:
 *
 * <pre>{@code
 * private static final Struct FIELDS = new Struct();
 * private static final int HEALTH = FIELDS.add("health", Role.VALUE);
 * }</pre>
 */
public final class Struct {
    record Member(String name, int length, Role role, String table, int lowest) {}

    private final List<Member> members = new ArrayList<>();
    private final Map<String, List<String>> choices = new TreeMap<>();
    private int cells;

    /** Starts with no fields. */
    public Struct() {}

    /** Starts with the fields of a superclass's view, at the same offsets. */
    public Struct(Struct inherited) {
        members.addAll(inherited.members);
        choices.putAll(inherited.choices);
        cells = inherited.cells;
    }

    /** Declares a 32-bit field and returns its offset. */
    public int add(String name, Role role) {
        return addArray(name, 1, role);
    }

    /** Declares a 64-bit field and returns its offset. */
    public int addLong(String name, Role role) {
        return addArray(name, 2, role);
    }

    /** Declares a run of cells and returns the offset of the first. */
    public int addArray(String name, int length, Role role) {
        return declare(new Member(name, length, role, "", 0));
    }

    /** Declares an index into the {@linkplain Scope#table table} of that name, and returns its offset. It starts at -1. */
    public int addIndex(String name, String table) {
        return declare(new Member(name, 1, Role.INDEX, table, -1));
    }

    /** Declares a field that always holds the ordinal of one of an enum's constants, and returns its offset. */
    public int addChoice(String name, Enum<?>[] constants) {
        choices.put(name, Arrays.stream(constants).map(Enum::name).toList());
        return declare(new Member(name, 1, Role.INDEX, name, 0));
    }

    /** Declares an index into a {@linkplain Scope#table table} that always chooses a name, and returns its offset. */
    public int addChoice(String name, String table) {
        return declare(new Member(name, 1, Role.INDEX, table, 0));
    }

    private int declare(Member member) {
        members.add(member);
        cells += member.length();
        return cells - member.length();
    }

    /** Returns the names that a member chooses among, or null if it needs a table that the scope lacks. */
    @Nullable
    List<String> tableOf(Member member, Map<String, List<String>> tables) {
        return member.role() == Role.INDEX
                ? choices.getOrDefault(member.name(), tables.get(member.table()))
                : List.of();
    }

    int cells() {
        return cells;
    }

    List<Member> members() {
        return members;
    }
}
