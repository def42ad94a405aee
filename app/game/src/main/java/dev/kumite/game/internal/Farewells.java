package dev.kumite.game.internal;

import dev.kumite.net.Room;
import dev.kumite.view.TickClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Rooms that have been left, and are still telling the others so. */
final class Farewells {
    private static final int ROUNDS_TOGETHER = 100;

    private final List<Room> rooms = new ArrayList<>();

    void add(Room left) {
        rooms.add(left);
    }

    /** Serves them, and closes those that are done. */
    void poll() {
        for (int i = rooms.size() - 1; i >= 0; i--) {
            rooms.get(i).poll();
            if (rooms.get(i).hasLeft()) {
                rooms.remove(i).close();
            }
        }
    }

    /** Waits up to two seconds for each. */
    void close() {
        // Two bots wait for each other's answer, which neither would give while the other was being closed.
        for (int round = 0; round < ROUNDS_TOGETHER && rooms.size() > 1; round++) {
            LockSupport.parkNanos(TickClock.TICK_NANOS / 4);
            poll();
        }
        rooms.forEach(Room::close);
        rooms.clear();
    }
}
