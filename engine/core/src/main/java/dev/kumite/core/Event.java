package dev.kumite.core;

/**
 * Something that happened on a tick. Its tick, type, source and ordinal identify it, however often the tick is
 * replayed. Not thread-safe. Only {@link #copy} and {@link #toString} allocate.
 *
 * <p>An event belongs to its {@link Events} buffer, which reuses it on the next tick. Keep a {@link #copy()}.
 */
public final class Event {
    /** The source or target of an event that has none. */
    public static final int NOBODY = -1;

    private static final EventType UNUSED = new EventType("unused");

    private int tick;
    private EventType type = UNUSED;
    private int source;
    private int ordinal;
    private String name = "";
    private int target;
    private int amount;
    private int flags;
    private int x;
    private int y;
    private int z;

    Event() {}

    Event reset(int tick, EventType type, int source, int ordinal) {
        this.tick = tick;
        this.type = type;
        this.source = source;
        this.ordinal = ordinal;
        return named("").on(NOBODY).worth(0).flagged(0).at(0, 0, 0);
    }

    /** Returns a copy that no buffer will reuse. */
    public Event copy() {
        return new Event()
                .reset(tick, type, source, ordinal)
                .named(name)
                .on(target)
                .worth(amount)
                .flagged(flags)
                .at(x, y, z);
    }

    /** Returns the tick on which it happened. */
    public int tick() {
        return tick;
    }

    /** Returns its kind. */
    public EventType type() {
        return type;
    }

    /** Returns whether it is of this kind. */
    public boolean is(EventType kind) {
        return type == kind;
    }

    /** Returns the slot of the player who acted, or {@link #NOBODY}. */
    public int source() {
        return source;
    }

    /** Returns how many events of this type and source came before it on its tick. */
    public int ordinal() {
        return ordinal;
    }

    /** Returns the move or cue that it is about, or empty. */
    public String name() {
        return name;
    }

    /** Returns the slot of the player acted on, or {@link #NOBODY}. */
    public int target() {
        return target;
    }

    /** Returns its number, such as damage. Each type says what it means. */
    public int amount() {
        return amount;
    }

    /** Returns its flag bits. Each type says what they mean. */
    public int flags() {
        return flags;
    }

    /** Returns where it happened, across the stage, in its simulation's unit of length. */
    public int x() {
        return x;
    }

    /** Returns where it happened, above the floor. */
    public int y() {
        return y;
    }

    /** Returns where it happened, in depth. */
    public int z() {
        return z;
    }

    /** Sets the name, while raising it. */
    public Event named(String name) {
        this.name = name;
        return this;
    }

    /** Sets the target, while raising it. */
    public Event on(int target) {
        this.target = target;
        return this;
    }

    /** Sets the amount, while raising it. */
    public Event worth(int amount) {
        this.amount = amount;
        return this;
    }

    /** Sets the flags, while raising it. */
    public Event flagged(int flags) {
        this.flags = flags;
        return this;
    }

    /** Sets the place, while raising it. */
    public Event at(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    @Override
    public String toString() {
        return tick + " " + type + " by " + source + (name.isEmpty() ? "" : " " + name);
    }
}
