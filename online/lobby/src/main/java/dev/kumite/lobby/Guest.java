package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An actor that is driven from the server's own process, as by a gateway or a bot, within the same limits as a client.
 * It sees and is seen from its first {@link #update}, and stays until it leaves. A method that returns false has done
 * nothing, because the guest is over its rate or has gone; a text past its limit is a {@link ProblemException}. Used by
 * the server's thread. Its calls allocate.
 */
public final class Guest {
    /** How many actions may wait for the first update. */
    private static final int MOST_EARLY_ACTIONS = 60;

    /** Updates that come in a clump are spread by this much, so that their speed stays believable. */
    private static final int LEAST_STEP_MILLIS = 50;

    private static final int LEAST_SILENCE_MILLIS = 300;
    private static final int MOST_SILENCE_MILLIS = 1500;

    /** Hears what a client would, on the server's thread. It must not wait. Each state is new, and it may keep it. */
    public interface Listener {
        /** An actor has come into view. */
        default void appeared(Identity who, ActorState state) {}

        /** An actor in view has a new state. */
        default void moved(int id, ActorState state) {}

        /**
         * An actor in view has acted.
         *
         * @param moment holds the flags and variables of that moment
         * @param secondsAgo is over 0 only for the action that an actor was still in when it appeared
         */
        default void acted(int id, Action action, ActorState moment, float secondsAgo) {}

        /** An actor in view has a new status. */
        default void described(Identity who) {}

        /** An actor has left, or is in another cell. */
        default void vanished(int id) {}

        /** An actor has sent this guest a message. */
        default void received(PrivateMessage message) {}

        /** The server has taken this guest out. Nothing follows. */
        default void dismissed(Dismissal reason) {}
    }

    private final Resident resident;
    private final Residents residents;
    private final Tally tally;
    private final LongSupplier clock;
    private final GuestViewer viewer;
    private final List<Action> early = new ArrayList<>();
    private @Nullable Snapshot newest;
    private int updatedAt;
    private int silenceMillis = LEAST_SILENCE_MILLIS;

    Guest(
            Resident resident,
            @Nullable ActorKind kind,
            Residents residents,
            Tally tally,
            LongSupplier clock,
            Listener listener) {
        this.resident = resident;
        this.residents = residents;
        this.tally = tally;
        this.clock = clock;
        viewer = new GuestViewer(listener, kind, tally, this::stopIfSilent);
        residents.enter(resident, viewer);
    }

    /** Returns its id. */
    public int id() {
        return resident.who().id();
    }

    /**
     * Copies its state, up to 120 times a second. Others get about ten a second, and see it stand once updates stop.
     *
     * @throws ProblemException if the state has variables, and not as many as the guest's kind
     */
    public boolean update(ActorState state) {
        if (state.variableCount() != 0 && state.variableCount() != resident.kind.variables()) {
            throw new ProblemException(
                    "this actor has " + resident.kind.variables() + " variables, not " + state.variableCount());
        }
        long now = clock.getAsLong();
        if (!residents.holds(resident) || !counted(resident.packets.spend(1, now))) {
            return false;
        }
        int time = Snapshots.timeOf(now);
        if (newest != null) {
            int pause = time - updatedAt;
            boolean regular = pause < MOST_SILENCE_MILLIS;
            silenceMillis = Math.max(LEAST_SILENCE_MILLIS, regular ? pause + pause / 2 : 0);
        }
        updatedAt = time;
        viewer.setCell(state.cell());
        newest = Snapshots.of(state, stampAt(time)).done();
        resident.offer(newest, now);
        List<Action> waited = List.copyOf(early);
        early.clear();
        waited.forEach(action -> residents.perform(resident, eventOf(action, now), now));
        return true;
    }

    private int stampAt(int time) {
        int least = resident.isPlaced() ? resident.state().time() + LEAST_STEP_MILLIS : time;
        return time - least >= 0 ? time : least;
    }

    private void stopIfSilent(long now) {
        int time = Snapshots.timeOf(now);
        if (newest != null && !newest.is(Snapshot.RESTING) && time - updatedAt > silenceMillis) {
            newest = Snapshots.stopped(newest, stampAt(time));
            resident.offer(newest, now);
        }
    }

    /** Acts, with the flags and variables of its last update. */
    public boolean act(Action action) {
        long now = clock.getAsLong();
        Event event = eventOf(action, now);
        if (newest == null) {
            return counted(early.size() < MOST_EARLY_ACTIONS) && pays(event, now) && early.add(action);
        }
        return perform(event);
    }

    private Event eventOf(Action action, long now) {
        Snapshot moment = Objects.requireNonNullElse(newest, Snapshot.ZERO).moment();
        int time = Snapshots.timeOf(now);
        int stamp = newest == null || time - moment.time() >= 0 ? time : moment.time();
        return new Event.Act(
                Event.OWN_SLOT,
                new Deed(action, moment.edit().bits(Field.TIME, stamp).done(), false));
    }

    /** Sets its public status, of up to 128 bytes. */
    public boolean setStatus(String status) {
        return perform(Event.Status.own(status));
    }

    /** Sends up to 256 bytes to one actor, in any cell. If there is no such actor, nobody gets them. */
    public boolean send(int to, String text) {
        return perform(Event.Message.to(to, text));
    }

    private boolean perform(Event event) {
        long now = clock.getAsLong();
        boolean paid = pays(event, now);
        if (paid) {
            residents.perform(resident, event, now);
        }
        return paid;
    }

    private boolean pays(Event event, long now) {
        return residents.holds(resident) && counted(resident.affords(event.toBytes().length, now));
    }

    private boolean counted(boolean allowed) {
        tally.add(LobbyServer.Count.LIMITED_PACKETS, allowed ? 0 : 1);
        return allowed;
    }

    /** Leaves, if it has not already gone. Its listener may call this, and hears nothing more. */
    public void leave() {
        residents.dismiss(resident, Dismissal.LEFT);
    }
}
