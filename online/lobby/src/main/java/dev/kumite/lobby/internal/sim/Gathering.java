package dev.kumite.lobby.internal.sim;

import dev.kumite.lobby.LobbyLimits;
import dev.kumite.lobby.LobbyServer;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** One run of a {@link Crowd}: everyone arrives, the crowd is measured, and the last actions are given time to land. */
final class Gathering {
    static final int FRAMES_A_SECOND = 60;

    private static final long FRAME_NANOS = 1_000_000_000L / FRAMES_A_SECOND;

    /** Puppets are most of the work, and how often they are looked at changes no traffic. */
    private static final int FRAMES_A_LOOK = 6;

    private static final int LEAST_FOR_ALL_CORES = 32;
    private static final int PATIENCE_FRAMES = 30 * FRAMES_A_SECOND;

    /** Totals since the network began. */
    record Traffic(long serverBytes, long serverPackets, long clientBytes, long states) {
        Traffic since(Traffic start) {
            return new Traffic(
                    serverBytes - start.serverBytes,
                    serverPackets - start.serverPackets,
                    clientBytes - start.clientBytes,
                    states - start.states);
        }
    }

    private final Crowd crowd;
    private final SimulatedNetwork network;
    private final SimulatedNode host;
    private final LobbyServer server;
    private final List<Visitor> visitors = new ArrayList<>();
    private final ByteBuffer packet = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES + 1);
    private long frames;

    Gathering(Crowd crowd) {
        this.crowd = crowd;
        var random = new SplittableRandom(crowd.seed);
        network = new SimulatedNetwork(random.nextLong());
        network.setConditions(crowd.conditions);
        host = network.addNode(Nat.NONE);
        server = new LobbyServer(LobbyLimits.DEFAULT.withActors(crowd.actors), host::nanos, random.split());
        Map<Integer, Visitor> byId = new HashMap<>();
        while (visitors.size() < crowd.actors) {
            visitors.add(new Visitor(network.addNode(Nat.NONE), host.address(), byId, random.split()));
        }
    }

    CrowdOutcome run() {
        SimulatedNode last = visitors.get(crowd.actors - 1).node;
        last.setClockRate(1 - crowd.slowness);
        boolean arrived = playUntil(this::allSeeAll);
        Traffic start = traffic();
        visitors.forEach(visitor -> visitor.busy = true);
        long length = crowd.length.toNanos() / FRAME_NANOS;
        long darkFrames = crowd.blackout.toNanos() / FRAME_NANOS;
        for (long frame = 1; frame <= length; frame++) {
            frame();
            if (darkFrames > 0 && frame == length / 2) {
                last.setOffline(true);
            } else if (darkFrames > 0 && frame == Math.min(length, length / 2 + darkFrames)) {
                last.changePort();
                last.setOffline(false);
            }
            if (frame % FRAMES_A_SECOND == 0) {
                crowd.eachSecond.run();
            }
        }
        Traffic measured = traffic().since(start);
        visitors.forEach(visitor -> visitor.busy = false);
        playUntil(() -> CrowdOutcome.lost(visitors) == 0);
        // A repeat could still be on its way.
        playSecond();
        return new CrowdOutcome(visitors, measured, (double) length / FRAMES_A_SECOND, arrived && allSeeAll());
    }

    private boolean playUntil(BooleanSupplier done) {
        long end = frames + PATIENCE_FRAMES;
        while (!done.getAsBoolean() && frames < end) {
            playSecond();
        }
        return done.getAsBoolean();
    }

    private void playSecond() {
        for (int frame = 0; frame < FRAMES_A_SECOND; frame++) {
            frame();
        }
    }

    private boolean allSeeAll() {
        return visitors.stream().allMatch(visitor -> visitor.puppets.size() == crowd.actors - 1);
    }

    private void frame() {
        network.advance(FRAME_NANOS);
        for (InetSocketAddress from = host.receive(packet.clear()); from != null; from = host.receive(packet.clear())) {
            server.receive(packet.flip(), from, host::send);
        }
        server.tick(host::send);
        machines().forEach(visitor -> visitor.frame(1.0 / FRAMES_A_SECOND));
        visitors.forEach(Visitor::endFrame);
        if (++frames % FRAMES_A_LOOK == 0) {
            machines().forEach(visitor -> visitor.puppets.update());
        }
    }

    private Stream<Visitor> machines() {
        return crowd.actors < LEAST_FOR_ALL_CORES ? visitors.stream() : visitors.parallelStream();
    }

    private Traffic traffic() {
        return new Traffic(
                host.bytesSent(),
                host.packetsSent(),
                visitors.stream().mapToLong(visitor -> visitor.node.bytesSent()).sum(),
                server.count(LobbyServer.Count.SENT_STATES));
    }
}
