package dev.kumite.bench;

import dev.kumite.net.GameAdapter;
import dev.kumite.net.InputSource;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.sim.ToyGame;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * One machine's tick of the toy game online: a packet tagged and one checked, saves, rollbacks and checksums. Packets take
 * five ticks, so with the default delay of two every change of input costs a rollback of three.
 */
@State(Scope.Thread)
public class Netplay {
    private static final long TICK_NANOS = 16_666_667;
    private static final long ONE_WAY_NANOS = 5 * TICK_NANOS;

    final List<Session> sessions;
    private final InputSource players = ToyGame.randomPlayers(new SplittableRandom(1));
    private long now;

    /** Connects two machines and begins a match with no end. */
    public Netplay() {
        var hostEnd = new Pipe(1, () -> now, ONE_WAY_NANOS);
        var guestEnd = new Pipe(2, () -> now, ONE_WAY_NANOS);
        Pipe.connect(hostEnd, guestEnd);
        Invite invite = Invite.create(Invite.Path.DIRECT, hostEnd.address);
        NetSettings settings = new NetSettings("toy", 1).clock(() -> now);
        List<Room> rooms = List.of(Room.host(invite, hostEnd, settings), Room.join(invite, guestEnd, settings));
        while (!rooms.stream().allMatch(room -> room.stage() == Room.Stage.READY)) {
            now += TICK_NANOS;
            rooms.forEach(Room::poll);
        }
        sessions = rooms.stream()
                .map(room -> room.play(GameAdapter.of(new ToyGame(2, 1), () -> false)))
                .toList();
    }

    /** Plays a tick on both machines, and so counts as two. */
    @Benchmark
    @OperationsPerInvocation(2)
    public int session() {
        now += TICK_NANOS;
        return sessions.get(0).advance(players) + sessions.get(1).advance(players);
    }
}
