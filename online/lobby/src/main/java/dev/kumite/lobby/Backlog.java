package dev.kumite.lobby;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The events that wait for room on one client's link. Each actor has a lane, and the lanes take turns, so whoever makes
 * more than the link can carry delays and loses only their own.
 */
final class Backlog {
    /** More than an actor may do at once. */
    private static final int MOST_IN_A_LANE = 64;

    /** An event, and for one that shows an actor, the view that waits to hear its number. */
    record Entry(Event event, @Nullable View shown) {}

    /** By the slot of the actor that the events are from. None is empty, except while it waits for its turn. */
    private final Map<Integer, Deque<Entry>> lanes = new HashMap<>();

    private final Deque<Integer> turns = new ArrayDeque<>();

    void show(View view, Event.Show show) {
        lane(show.slot()).add(new Entry(show, view));
    }

    /** What has not been told of an actor that has gone never is, though its messages still are. */
    void hide(View view) {
        Deque<Entry> lane = lane(view.subject.slot);
        boolean unseen = lane.removeIf(entry -> entry.shown() == view);
        lane.removeIf(entry -> entry.event() instanceof Event.Act || entry.event() instanceof Event.Status);
        if (!unseen) {
            lane.add(new Entry(new Event.Hide(view.subject.slot), null));
        }
    }

    /** Adds an action or message, or a status in place of any that waits. A full lane loses its oldest action, or failing that its oldest message. */
    void add(int slot, Event event) {
        Deque<Entry> lane = lane(slot);
        if (event instanceof Event.Status) {
            dropsFirst(lane, Event.Status.class);
        }
        lane.add(new Entry(event, null));
        if (lane.size() > MOST_IN_A_LANE && !dropsFirst(lane, Event.Act.class)) {
            dropsFirst(lane, Event.Message.class);
        }
    }

    private static boolean dropsFirst(Deque<Entry> lane, Class<? extends Event> kind) {
        for (Iterator<Entry> entries = lane.iterator(); entries.hasNext(); ) {
            if (kind.isInstance(entries.next().event())) {
                entries.remove();
                return true;
            }
        }
        return false;
    }

    /** Takes the first event of the lane whose turn it is, or returns null if none waits. */
    @Nullable
    Entry next() {
        for (Integer slot = turns.poll(); slot != null; slot = turns.poll()) {
            Deque<Entry> lane = lane(slot);
            Entry first = lane.poll();
            if (lane.isEmpty()) {
                lanes.remove(slot);
            } else {
                turns.add(slot);
            }
            if (first != null) {
                return first;
            }
        }
        return null;
    }

    private Deque<Entry> lane(int slot) {
        return lanes.computeIfAbsent(slot, unused -> {
            turns.add(slot);
            return new ArrayDeque<>();
        });
    }
}
