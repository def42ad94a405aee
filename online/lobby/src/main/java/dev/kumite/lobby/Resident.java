package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.net.internal.wire.Allowance;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An actor as the server holds it, with what it may still do this second and whom it sees. */
final class Resident {
    /** Actions, statuses and messages a second, of up to {@link #BYTES_A_DEED} each. A longer one counts for more. */
    private static final int DEEDS_A_SECOND = 20;

    private static final int DEEDS_AT_ONCE = 60;
    private static final int BYTES_A_DEED = 64;

    /** A change of cell has the actor shown whole to all who are there. */
    private static final int DEEDS_A_CELL = 10;

    private static final int STATES_A_SECOND = 11;
    private static final int STATES_AT_ONCE = 3;
    private static final int PACKETS_A_SECOND = 120;
    private static final int PACKETS_AT_ONCE = 240;

    /** For this long an action may still be playing. After it, only its idle clip matters to a late joiner. */
    private static final long LONGEST_ACTION_NANOS = TimeUnit.SECONDS.toNanos(10);

    final int slot;
    final Badge kind;
    final ByteBuffer owner;
    final Allowance packets;
    final @Nullable View[] views;

    private final Allowance deeds;
    private final Allowance states;
    private Identity who;
    private @Nullable Viewer viewer;
    private @Nullable Snapshot state;
    private long stateAt;
    private @Nullable Snapshot offered;
    private @Nullable Deed lastDeed;
    private long lastDeedAt;
    private int actions;

    Resident(int slot, Identity who, Badge kind, ByteBuffer owner, int slots, long now) {
        this.slot = slot;
        this.who = who;
        this.kind = kind;
        this.owner = owner;
        views = new View[slots];
        packets = new Allowance(PACKETS_A_SECOND, PACKETS_AT_ONCE, now);
        deeds = new Allowance(DEEDS_A_SECOND, DEEDS_AT_ONCE, now);
        states = new Allowance(STATES_A_SECOND, STATES_AT_ONCE, now);
    }

    Identity who() {
        return who;
    }

    void setStatus(String status) {
        who = who.withStatus(status);
    }

    Viewer viewer() {
        return Objects.requireNonNull(viewer);
    }

    void setViewer(Viewer its) {
        viewer = its;
    }

    /** Returns whether it has had a state. Until then it neither sees nor is seen. */
    boolean isPlaced() {
        return state != null;
    }

    Snapshot state() {
        return Objects.requireNonNull(state);
    }

    boolean sees(Resident other) {
        return other != this && state != null && other.state != null && state.cell() == other.state.cell();
    }

    /** Takes a state from its owner, unless it has had a later one. */
    void offer(Snapshot next, long now) {
        Snapshot newest = offered != null ? offered : state;
        if (newest == null || next.time() - newest.time() > 0) {
            offered = next;
            settle(now);
        }
    }

    /** Makes the newest state that was offered the one that others get, if its rate allows. */
    void settle(long now) {
        Snapshot next = offered;
        if (next == null || !states.spend(1, now)) {
            return;
        }
        if (state == null || state.cell() == next.cell() || deeds.spend(DEEDS_A_CELL, now)) {
            state = next.is(Snapshot.TRUE_VELOCITY) ? next : Snapshots.withDerivedVelocity(next, state);
            stateAt = now;
            offered = null;
        }
    }

    /** Charges it for an event, if it can pay. */
    boolean affords(int eventBytes, long now) {
        int cost = 1 + eventBytes / BYTES_A_DEED;
        return deeds.spend(cost, now);
    }

    /** Numbers an action, and remembers it for those who come later. */
    Deed record(Deed deed, long now) {
        actions = actions % Integer.MAX_VALUE + 1;
        lastDeed = new Deed(deed.action().numbered(actions), deed.moment().moment(), false);
        lastDeedAt = now;
        return lastDeed;
    }

    Event.Show show(long now) {
        boolean lasts = lastDeed != null
                && (now - lastDeedAt < LONGEST_ACTION_NANOS
                        || !lastDeed.action().idleClip().isEmpty());
        int ageMillis = (int) Math.min(Integer.MAX_VALUE, TimeUnit.NANOSECONDS.toMillis(now - stateAt));
        return new Event.Show(slot, who, state(), ageMillis, lasts ? lastDeed : null);
    }
}
