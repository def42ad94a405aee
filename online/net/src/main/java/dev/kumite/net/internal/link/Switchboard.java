package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.RelayWire;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All of one transport's links. It hands each packet to the one that it is for, and counts and drops the rest. */
public final class Switchboard {
    /** Bounds the time that a flood can take from a frame. */
    private static final int MAX_PACKETS_A_POLL = 1024;

    private static final long LONGEST_LIKELY_WAIT = 10 * Millis.ONE;

    /** A longer gap between polls is a game that was loading, and not a slow frame. */
    private static final long LONGEST_FRAME = 250 * Millis.ONE;

    private final Transport transport;
    private final LongSupplier clock;
    private final RandomGenerator random;
    private final @Nullable RelayClient relay;
    private final Outlet outlet;
    private final Reception reception;
    private final Arrival packet = new Arrival();
    private final ByteBuffer buffer = ByteBuffer.wrap(packet.bytes);
    private final List<Link> links = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private long now;
    private long rejected;
    private boolean shut;
    private boolean silent;

    /** Makes one that has no links, and answers no calls until it is told to {@link #accept} some. */
    public Switchboard(Transport transport, @Nullable RelayClient relay, LongSupplier clock, RandomGenerator random) {
        this.transport = transport;
        this.relay = relay;
        this.clock = clock;
        this.random = random;
        outlet = new Outlet(transport, relay == null ? null : relay.server);
        reception = new Reception(outlet, random, this::freeLinkId);
        now = clock.getAsLong();
    }

    static String nameOf(InetSocketAddress address) {
        return address.getAddress().getHostAddress() + " port " + address.getPort();
    }

    /** Answers callers who hold a secret. */
    public void accept(Door door, byte[] secret, Consumer<Link> opened) {
        reception.open(door, secret, opened);
    }

    /** Calls a machine until it answers or the call fails. */
    public Call call(SocketAddress address, Door door, byte[] secret, Consumer<Link> answered) {
        var call = new Call(freeLinkId(), address, door, secret, Handshake.nonce(random), answered, now);
        calls.add(call);
        return call;
    }

    /** Sends a byte to an address, so that this machine's router lets its call in. */
    public void knock(InetSocketAddress address) {
        outlet.begin(PacketType.KNOCK);
        outlet.send(address);
    }

    /** Returns the time of the last {@link #receive()}. */
    public long now() {
        return now;
    }

    /** Returns how many packets were forged, repeated, malformed or for nobody. */
    public long rejectedPackets() {
        return rejected;
    }

    /** Reads the packets that wait. */
    public void receive() {
        long before = now;
        now = clock.getAsLong();
        packet.now = now;
        packet.likelyAt = now - Math.min((now - before) / 2, LONGEST_LIKELY_WAIT);
        packet.stale = now - before > LONGEST_FRAME;
        for (int i = 0; i < links.size(); i++) {
            links.get(i).setTime(now);
        }
        for (int i = 0; i < MAX_PACKETS_A_POLL && !silent; i++) {
            InetSocketAddress source = transport.receive(buffer.clear());
            if (source == null) {
                return;
            }
            try {
                rejected += unwrap(source) && deliver() ? 0 : 1;
            } catch (Malformed e) {
                rejected++;
            }
        }
    }

    /** Sends whatever has waited long enough, and forgets what has ended. */
    public void sendWhatIsDue() {
        for (int i = links.size() - 1; i >= 0; i--) {
            links.get(i).sendWhatIsDue();
            if (links.get(i).isOver()) {
                links.remove(i);
            }
        }
        for (int i = calls.size() - 1; i >= 0; i--) {
            calls.get(i).sendWhatIsDue(outlet, now);
            if (calls.get(i).failure() != null) {
                calls.remove(i);
            }
        }
        if (relay != null && !silent) {
            if (shut && links.isEmpty()) {
                relay.giveUpSeat(outlet);
            } else {
                relay.sendWhatIsDue(outlet, now);
            }
        }
        silent = shut && links.isEmpty();
    }

    /** Makes and answers no more calls, and closes every link with a last message. */
    public void shut(byte[] farewell) {
        shut = true;
        reception.shut();
        calls.clear();
        for (Link link : links) {
            link.send(farewell);
            link.close();
        }
    }

    /** Returns whether it has been shut and has nothing more to send. */
    public boolean isSilent() {
        return silent;
    }

    /** Finds the packet's true sender and extent, and returns whether it may be read at all. */
    private boolean unwrap(InetSocketAddress source) {
        packet.source = source;
        packet.from = 0;
        packet.to = buffer.position();
        if (packet.to == 0 || packet.to > Transport.MAX_PACKET_BYTES) {
            return false;
        }
        if (relay == null || !source.equals(relay.server)) {
            return packet.type() < PacketType.REGISTER && (relay == null || !relay.exclusive);
        }
        if (packet.type() != PacketType.FORWARD) {
            return packet.type() >= PacketType.REGISTER;
        }
        packet.source = RelaySeat.of(packet.body().octet());
        packet.from = RelayWire.FORWARD_HEADER_BYTES;
        return packet.to > packet.from && packet.type() < PacketType.REGISTER;
    }

    private boolean deliver() {
        int type = packet.type();
        if (type < PacketType.LINK_IDS) {
            return deliverData(type);
        }
        return switch (type) {
            case PacketType.HELLO -> reception.takeHello(packet);
            case PacketType.WELCOME -> deliverWelcome();
            case PacketType.DENY -> calls.stream().anyMatch(call -> call.takeDenial(packet));
            case PacketType.PROBE -> deliverProbe();
            case PacketType.KNOCK -> packet.to == 1;
            default -> type >= PacketType.REGISTER && relay != null && relay.take(packet);
        };
    }

    private boolean deliverData(int id) {
        Link open = linkOf(id);
        Link link = open != null ? open : reception.awaited(id);
        long sequence = link == null ? -1 : link.authenticate(packet);
        if (link == null || sequence < 0) {
            return false;
        }
        if (open == null) {
            link.setTime(now);
            links.add(link);
            reception.admit(link);
        }
        link.receive(packet, sequence);
        return true;
    }

    private boolean deliverWelcome() {
        for (Call call : calls) {
            Link link = call.takeWelcome(packet, outlet);
            if (link != null) {
                calls.remove(call);
                links.add(link);
                return true;
            }
        }
        return false;
    }

    private boolean deliverProbe() {
        BitReader in = packet.sealedBody();
        Link link = linkOf(in.octet());
        return link != null && link.receiveProbe(packet, in.bits(Integer.SIZE));
    }

    private @Nullable Link linkOf(int id) {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).id == id) {
                return links.get(i);
            }
        }
        return null;
    }

    private int freeLinkId() {
        return IntStream.range(0, PacketType.LINK_IDS)
                .filter(id -> linkOf(id) == null && reception.awaited(id) == null)
                .filter(id -> calls.stream().noneMatch(call -> call.linkId == id))
                .findFirst()
                .orElse(-1);
    }
}
