package dev.kumite.net.sim;

import dev.kumite.net.relay.Relay;
import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Machines and the paths between them. Time passes only when it is told to, and one seed decides every fault. Times are
 * in nanoseconds. Every packet allocates. Not thread-safe.
 */
public final class SimulatedNetwork {
    private static final int NODES_A_RANGE = 254;

    /** The first three bytes of each range of addresses that is kept for examples. */
    private static final int[] RANGES = {0xC0_00_02, 0xC6_33_64, 0xCB_00_71};

    private static final int MAX_NODES = RANGES.length * NODES_A_RANGE;
    private static final long EXPIRE_EVERY_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** A datagram on its way. */
    @SuppressWarnings("ArrayRecordComponent") // Packets are carried, and never compared.
    record Packet(InetSocketAddress from, InetSocketAddress to, byte[] bytes) {}

    private record Flight(long arrivesAt, long order, SimulatedNode receiver, Packet packet) {}

    private record Ends(SimulatedNode from, SimulatedNode to) {}

    private static final class Way {
        @Nullable
        Conditions conditions;

        boolean inBurst;
    }

    private final SplittableRandom random;
    private final Map<InetAddress, SimulatedNode> nodes = new HashMap<>();
    private final Map<Ends, Way> ways = new HashMap<>();
    private final Map<SimulatedNode, Relay> relays = new LinkedHashMap<>();
    private final Queue<Flight> flights =
            new PriorityQueue<>(Comparator.comparingLong(Flight::arrivesAt).thenComparingLong(Flight::order));
    private final ByteBuffer relayed = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES + 1);
    private Conditions usual = Conditions.PERFECT;
    private Predicate<Packet> filter = packet -> true;
    private long now;
    private long flown;

    /** Makes a perfect network with no machines. */
    public SimulatedNetwork(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Adds one of up to 762 machines. Its address is from the ranges that are kept for examples. */
    public SimulatedNode addNode(Nat nat) {
        if (nodes.size() == MAX_NODES) {
            throw new IllegalStateException("a simulated network has at most " + MAX_NODES + " machines");
        }
        try {
            int number = (RANGES[nodes.size() / NODES_A_RANGE] << Byte.SIZE) + nodes.size() % NODES_A_RANGE + 1;
            InetAddress host = InetAddress.getByAddress(
                    ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
            var node = new SimulatedNode(this, host, nat, random.nextLong());
            nodes.put(host, node);
            return node;
        } catch (UnknownHostException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs a new relay on a machine, in place of any that ran there. */
    public Relay startRelay(SimulatedNode node, RelayLimits limits) {
        var relay = new Relay(limits, node::nanos, random.split());
        relays.put(node, relay);
        return relay;
    }

    /** Sets the conditions of every path that has none of its own. */
    public void setConditions(Conditions conditions) {
        usual = conditions;
    }

    /** Sets the conditions from one machine to another, and not back. */
    public void setConditions(SimulatedNode from, SimulatedNode to, Conditions conditions) {
        wayOf(from, to).conditions = conditions;
    }

    /** Returns the true time, from 0. */
    public long nanos() {
        return now;
    }

    /** Lets time pass, and delivers what arrives in it. */
    public void advance(long nanos) {
        if (nanos < 0) {
            throw new IllegalArgumentException("time cannot go back");
        }
        long start = now;
        long end = now + nanos;
        for (Flight next = flights.peek(); next != null && next.arrivesAt() <= end; next = flights.peek()) {
            now = flights.remove().arrivesAt();
            next.receiver().arrive(next.packet());
            serveRelay(next.receiver());
        }
        now = end;
        if (start / EXPIRE_EVERY_NANOS != end / EXPIRE_EVERY_NANOS) {
            relays.values().forEach(Relay::expire);
        }
    }

    /** Shows each packet to a test as it is sent, and loses those that the test turns down. */
    void setFilter(Predicate<Packet> filter) {
        this.filter = filter;
    }

    void carry(SimulatedNode sender, Packet packet) {
        SimulatedNode receiver = nodes.get(packet.to().getAddress());
        if (!filter.test(packet) || receiver == null) {
            return;
        }
        Way way = wayOf(sender, receiver);
        Conditions conditions = way.conditions != null ? way.conditions : usual;
        way.inBurst = conditions.isInBurst(way.inBurst, random);
        for (int copies = way.inBurst ? 0 : conditions.copies(random); copies > 0; copies--) {
            flights.add(new Flight(now + conditions.delayNanos(random), flown++, receiver, packet));
        }
    }

    private Way wayOf(SimulatedNode from, SimulatedNode to) {
        return ways.computeIfAbsent(new Ends(from, to), unused -> new Way());
    }

    private void serveRelay(SimulatedNode node) {
        Relay relay = relays.get(node);
        InetSocketAddress from = relay == null ? null : node.receive(relayed.clear());
        if (relay != null && from != null) {
            relay.receive(relayed.flip(), from, node::send);
        }
    }
}
