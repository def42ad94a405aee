package dev.kumite.net.sim;

import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One machine on a {@link SimulatedNetwork}: its socket, its router and its clock. Times are in nanoseconds. It belongs
 * to its network's thread, and copies each packet that it sends.
 */
public final class SimulatedNode implements Transport {
    private static final int FIRST_PORT = 40_000;

    /** Like a socket's buffer, it drops what nobody reads. */
    private static final int MAX_WAITING_PACKETS = 2048;

    private final SimulatedNetwork network;
    private final InetAddress host;
    private final Nat nat;
    private final Deque<SimulatedNetwork.Packet> inbox = new ArrayDeque<>();
    private final Map<InetSocketAddress, InetSocketAddress> outsideByDestination = new HashMap<>();
    private InetSocketAddress address;
    private int nextPort = FIRST_PORT;
    private long clockAtChange;
    private long changedAt;
    private double clockRate = 1;
    private boolean offline;
    private long packetsSent;
    private long bytesSent;

    SimulatedNode(SimulatedNetwork network, InetAddress host, Nat nat, long clockOrigin) {
        this.network = network;
        this.host = host;
        this.nat = nat;
        clockAtChange = clockOrigin;
        address = new InetSocketAddress(host, nextPort++);
    }

    /** Returns its address as others would have to write it. */
    public InetSocketAddress address() {
        return address;
    }

    /** Returns the time by its own clock, whose origin is its own too. */
    public long nanos() {
        return clockAtChange + (long) ((network.nanos() - changedAt) * clockRate);
    }

    /** Sets how fast its clock runs from now on: 0.99 is 1% slow. */
    public void setClockRate(double rate) {
        Conditions.within(rate, 0.5, 2, "the rate of a clock");
        clockAtChange = nanos();
        changedAt = network.nanos();
        clockRate = rate;
    }

    /** Begins or ends a blackout, in which nothing leaves or reaches it. */
    public void setOffline(boolean offline) {
        this.offline = offline;
    }

    /** Gives it a new port, as a router does that has restarted. Packets to the old one are lost. */
    public void changePort() {
        outsideByDestination.clear();
        address = new InetSocketAddress(host, nextPort++);
    }

    /** Returns how many packets it has been given to send. */
    public long packetsSent() {
        return packetsSent;
    }

    /** Returns how many bytes those had, with no UDP or IP headers. */
    public long bytesSent() {
        return bytesSent;
    }

    @Override
    public void send(ByteBuffer packet, InetSocketAddress to) {
        byte[] bytes = new byte[packet.remaining()];
        packet.get(bytes);
        packetsSent++;
        bytesSent += bytes.length;
        if (!offline) {
            InetSocketAddress from = nat == Nat.NONE
                    ? address
                    : outsideByDestination.computeIfAbsent(
                            to, unused -> nat == Nat.RESTRICTED ? address : new InetSocketAddress(host, nextPort++));
            network.carry(this, new SimulatedNetwork.Packet(from, to, bytes));
        }
    }

    @Override
    public @Nullable InetSocketAddress receive(ByteBuffer into) {
        SimulatedNetwork.Packet packet = inbox.poll();
        if (packet == null) {
            return null;
        }
        into.put(packet.bytes(), 0, Math.min(packet.bytes().length, into.remaining()));
        return packet.from();
    }

    @Override
    public void close() {
        offline = true;
    }

    /** Returns how long the network takes over a time on this clock. */
    long networkNanos(long ownNanos) {
        return (long) Math.ceil(ownNanos / clockRate) + 1;
    }

    void arrive(SimulatedNetwork.Packet packet) {
        InetSocketAddress open = nat == Nat.NONE ? address : outsideByDestination.get(packet.from());
        if (!offline && packet.to().equals(open) && inbox.size() < MAX_WAITING_PACKETS) {
            inbox.add(packet);
        }
    }
}
