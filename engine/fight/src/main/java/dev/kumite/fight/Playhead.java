package dev.kumite.fight;

import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a fighter or an entity is in a timeline, and what that timeline's hits have done so far. */
final class Playhead extends View {
    /** Told of each change of move: first the one left, then the one entered. */
    interface Listener {
        default void left(Move move) {}

        default void entered(Move move, int damageScale) {}
    }

    static final Listener UNHEARD = new Listener() {};

    private static final int HIT = 1;
    private static final int BLOCKED = 2;

    private static final Struct FIELDS = new Struct();
    private static final int MOVE = FIELDS.addIndex("move", "moves");
    private static final int TICK = FIELDS.add("moveTick", Role.VALUE);
    private static final int CONDITIONS = FIELDS.add("conditions", Role.VALUE);
    private static final int FIRED = FIELDS.add("fired", Role.VALUE);
    private static final int CONNECTED = FIELDS.add("connected", Role.VALUE);
    private static final int DAMAGE_SCALE = FIELDS.add("damageScale", Role.VALUE);
    private static final int JUGGLED = FIELDS.add("juggled", Role.VALUE);
    private static final int ARMOR_USED = FIELDS.add("armorUsed", Role.VALUE);
    private static final int HITSTOP = FIELDS.add("hitstop", Role.VALUE);

    final Traits traits = new Traits(this);
    private final Move[] moves;
    private final Listener listener;
    /** For each target, the groups of hits that are spent on it. */
    private final IntArray spent;

    Playhead(Scope scope, Move[] moves, List<String> names, int targets, Listener listener) {
        super(scope.table("moves", names), FIELDS);
        this.moves = moves;
        this.listener = listener;
        spent = scope.array("spent", targets, Role.VALUE);
    }

    int index() {
        return read(MOVE);
    }

    boolean isPlaying() {
        return read(MOVE) >= 0;
    }

    @Nullable
    Move move() {
        return isPlaying() ? moves[read(MOVE)] : null;
    }

    /** Returns the name of its move, or empty. */
    String name() {
        return isPlaying() ? moves[read(MOVE)].name() : "";
    }

    int tick() {
        return read(TICK);
    }

    Frame frame() {
        int move = read(MOVE);
        if (move < 0) {
            return Frame.EMPTY;
        }
        Frame[] frames = moves[move].frames;
        int tick = read(TICK);
        return tick >= 0 && tick < frames.length ? frames[tick] : Frame.EMPTY;
    }

    /** Whether a window of the present frame counts: its condition, if it has one, held when the tick began. */
    boolean counts(Window window) {
        return (window.conditionBit & ~read(CONDITIONS)) == 0;
    }

    /** Returns those of some conditions whose windows have not yet done what they do once. */
    int unfired(int conditions) {
        return conditions & ~read(FIRED);
    }

    void setConditions(int bits) {
        write(CONDITIONS, bits);
        write(FIRED, read(FIRED) | bits);
    }

    /** Starts a move afresh. */
    void start(Move move, int damageScale) {
        write(DAMAGE_SCALE, damageScale);
        write(JUGGLED, 0);
        continueIn(move);
    }

    /** Goes on to another part of the same action, which keeps its damage scale and the juggle cost that it has paid. */
    void continueIn(Move move) {
        if (move.isHold) {
            clear(); // To players a throw and its hold are one move.
        } else {
            leave();
            listener.entered(move, damageScale());
        }
        write(MOVE, move.index);
        write(TICK, 1);
    }

    void stop() {
        leave();
        write(DAMAGE_SCALE, 0);
        write(JUGGLED, 0);
    }

    private void leave() {
        if (isPlaying()) {
            listener.left(moves[read(MOVE)]);
            clear();
        }
    }

    /** Forgets its move, and tells nobody. */
    void clear() {
        write(MOVE, -1);
        write(TICK, 0);
        write(CONDITIONS, 0);
        write(FIRED, 0);
        write(CONNECTED, 0);
        write(ARMOR_USED, 0);
        rearm();
    }

    /** Goes back to a tick if it is past it, as it can be in a move that has been made shorter. */
    void shorten(int lastTick) {
        write(TICK, Math.min(tick(), lastTick));
    }

    /** For a timeline that starts after this tick's have run: makes the next tick its first. */
    void waitForNextTick() {
        write(TICK, 0);
    }

    void nextTick() {
        increase(TICK, 1);
    }

    void loopTo(int tick) {
        write(TICK, tick);
        write(FIRED, 0);
        rearm();
    }

    void rearm() {
        spent.fill(0);
    }

    int targets() {
        return spent.length();
    }

    boolean isSpent(Window.Attack attack, int target) {
        return (spent.get(target) & attack.group()) != 0;
    }

    void spend(Window.Attack attack, int target) {
        spent.set(target, spent.get(target) | attack.group());
    }

    void connect(boolean hit) {
        write(CONNECTED, read(CONNECTED) | (hit ? HIT : BLOCKED));
    }

    boolean hasHit() {
        return (read(CONNECTED) & HIT) != 0;
    }

    boolean wasBlocked() {
        return (read(CONNECTED) & BLOCKED) != 0;
    }

    boolean hasConnected() {
        return readFlag(CONNECTED);
    }

    /** Notes that the action juggles a target, and returns whether this is the first time. */
    boolean startsJuggling(int target) {
        int before = read(JUGGLED);
        write(JUGGLED, before | (1 << target));
        return before != read(JUGGLED);
    }

    int damageScale() {
        return read(DAMAGE_SCALE);
    }

    int armorUsed() {
        return read(ARMOR_USED);
    }

    void useArmor() {
        increase(ARMOR_USED, 1);
    }

    int hitstop() {
        return read(HITSTOP);
    }

    void freeze(int ticks) {
        write(HITSTOP, Math.max(ticks, hitstop()));
    }

    /** Spends a tick of hitstop, and returns whether there was one to spend. */
    boolean waits() {
        return countDown(HITSTOP);
    }

    void thaw() {
        write(HITSTOP, 0);
    }
}
