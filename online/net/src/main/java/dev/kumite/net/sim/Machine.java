package dev.kumite.net.sim;

import dev.kumite.core.Simulation;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Notice;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.Setup;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A simulated game loop: it enters a room, chooses at once, and plays until its ticks are used up. */
final class Machine {
    static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / Simulation.TICKS_PER_SECOND;

    final SimulatedNode node;
    final NetSettings settings;
    final List<Witness> matches = new ArrayList<>();
    final List<Notice> notices = new ArrayList<>();
    final Gauge gauge = new Gauge();

    /** When, by the network's time, it next runs. */
    long wakesAt;

    int localPlayers = 1;
    boolean dead;

    private final int index;
    private final Cluster cluster;
    private final Function<Machine, Room> opener;
    private @Nullable Room room;

    Machine(int index, Cluster cluster, SimulatedNode node, NetSettings settings, Function<Machine, Room> opener) {
        this.index = index;
        this.cluster = cluster;
        this.node = node;
        this.settings = settings;
        this.opener = opener;
    }

    Room room() {
        if (room == null) {
            settings.localPlayers(localPlayers);
            room = opener.apply(this);
        }
        return room;
    }

    /** Returns its latest match. */
    Witness match() {
        return matches.get(matches.size() - 1);
    }

    Session session() {
        return match().session;
    }

    boolean isPlaying() {
        return !matches.isEmpty() && !session().status().isOver();
    }

    /** Returns whether it has died, been shut out, or played its last match. */
    boolean isDone() {
        if (dead || (room != null && room.stage() == Room.Stage.CLOSED)) {
            return true;
        }
        return !matches.isEmpty() && !isPlaying() && ticksLeft() == 0;
    }

    void run() {
        if (isPlaying()) {
            session().update(match()::read);
            gauge.observe(session(), node, cluster.network.nanos());
        } else {
            room().poll();
        }
        for (Notice notice = room().nextNotice(); notice != null; notice = room().nextNotice()) {
            notices.add(notice);
        }
        if (room().stage() == Room.Stage.READY && ticksLeft() > 0) {
            byte[] choice =
                    ByteBuffer.allocate(Integer.BYTES).putInt(ticksLeft()).array();
            room().choose(Collections.nCopies(localPlayers, choice).toArray(byte[][]::new));
        }
        if (room().stage() == Room.Stage.CHOSEN) {
            begin(room().setup());
        }
        wakesAt = cluster.network.nanos()
                + node.networkNanos(isPlaying() ? session().nanosToNextTick() : FRAME_NANOS);
    }

    private int ticksLeft() {
        if (matches.isEmpty()) {
            return cluster.ticks;
        }
        return session().status() == Session.Status.FINISHED
                ? match().order.maxTicks() - session().ticks()
                : 0;
    }

    private void begin(Setup setup) {
        var order = new Contestant.Order(
                setup.playerCount(),
                setup.seed(),
                ByteBuffer.wrap(setup.choice(0)).getInt(),
                index);
        var witness = new Witness(order, cluster.games.apply(order), room());
        witness.session.listen(witness);
        matches.add(witness);
    }
}
