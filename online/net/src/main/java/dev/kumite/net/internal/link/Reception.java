package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.Seal;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Answers calls. A caller's link is opened by its first data packet, which a replayed hello cannot lead to. */
@SuppressWarnings("ArrayRecordComponent") // Its records are never compared.
final class Reception {
    private static final int MAX_WAITING = 16;
    private static final int REMEMBERED_CALLS = 256;

    private record Entrance(Door door, byte[] secret, Seal hello, Consumer<Link> opened) {}

    private record Waiting(Link link, Entrance entrance, byte[] nonce, long since) {}

    private final Outlet outlet;
    private final RandomGenerator random;
    private final IntSupplier freeLinkId;
    private final Map<Integer, Entrance> entrances = new HashMap<>();
    private final Map<ByteBuffer, Waiting> waiting = new LinkedHashMap<>();
    private final Set<ByteBuffer> served = new LinkedHashSet<>();

    Reception(Outlet outlet, RandomGenerator random, IntSupplier freeLinkId) {
        this.outlet = outlet;
        this.random = random;
        this.freeLinkId = freeLinkId;
    }

    void open(Door door, byte[] secret, Consumer<Link> opened) {
        entrances.put(door.code, new Entrance(door, secret, Handshake.helloSeal(secret), opened));
    }

    void shut() {
        entrances.clear();
        waiting.clear();
    }

    /** Returns whether a hello was welcomed. No answer is longer than the hello. */
    boolean takeHello(Arrival packet) {
        BitReader in = packet.sealedBody();
        int protocol = in.octet();
        byte[] callerNonce = in.raw(Handshake.NONCE_BYTES);
        Entrance entrance = protocol == Handshake.PROTOCOL ? entrances.get(in.octet()) : null;
        if (entrance == null || !packet.bears(entrance.hello(), 0)) {
            if (entrances.containsKey(Door.PLAYER.code)) {
                outlet.begin(PacketType.DENY).octet(Handshake.PROTOCOL).raw(callerNonce);
                outlet.send(packet.source);
            }
            return false;
        }
        Waiting caller = callerOf(packet, entrance, callerNonce, in.octet());
        if (caller != null) {
            BitWriter welcome =
                    outlet.begin(PacketType.WELCOME).raw(caller.nonce()).octet(caller.link().id);
            Handshake.welcomeSeal(entrance.secret(), callerNonce).close(0, welcome);
            outlet.send(packet.source);
        }
        return caller != null;
    }

    private @Nullable Waiting callerOf(Arrival hello, Entrance entrance, byte[] callerNonce, int remoteId) {
        Malformed.unless(remoteId < PacketType.LINK_IDS, "no link has that id");
        waiting.values().removeIf(caller -> hello.now - caller.since() > 2 * Call.PATIENCE);
        ByteBuffer key = ByteBuffer.wrap(callerNonce);
        int id = freeLinkId.getAsInt();
        if (!waiting.containsKey(key) && !served.contains(key) && waiting.size() < MAX_WAITING && id >= 0) {
            byte[] nonce = Handshake.nonce(random);
            Link.Keys keys = Handshake.answerKeys(entrance.secret(), callerNonce, nonce);
            var link = new Link(id, remoteId, entrance.door(), keys, outlet, hello);
            waiting.put(key, new Waiting(link, entrance, nonce, hello.now));
        }
        return waiting.get(key);
    }

    /** Returns the link with this id whose caller has been welcomed and not yet heard, or null. */
    @Nullable
    Link awaited(int id) {
        for (Waiting caller : waiting.values()) {
            if (caller.link().id == id) {
                return caller.link();
            }
        }
        return null;
    }

    /** Hands over an awaited link, whose caller has now been heard. */
    void admit(Link link) {
        ByteBuffer key = waiting.entrySet().stream()
                .filter(entry -> entry.getValue().link() == link)
                .findFirst()
                .orElseThrow()
                .getKey();
        served.add(key);
        if (served.size() > REMEMBERED_CALLS) {
            served.remove(served.iterator().next());
        }
        Objects.requireNonNull(waiting.remove(key)).entrance().opened().accept(link);
    }
}
