package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.Seal;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An attempt to open a link. */
public final class Call {
    static final long PATIENCE = 10_000 * Millis.ONE;

    private static final long REPEAT_AFTER = 100 * Millis.ONE;

    /** Anyone on the path can forge a denial, so the true answer is given time to come. */
    private static final long DOUBT_DENIAL_FOR = 1500 * Millis.ONE;

    final int linkId;
    private final SocketAddress address;
    private final Door door;
    private final byte[] secret;
    private final byte[] nonce;
    private final Seal welcome;
    private final Consumer<Link> answered;
    private final long startedAt;
    private long sentAt;
    private long deniedAt;
    private @Nullable String denial;
    private @Nullable String failure;

    Call(int linkId, SocketAddress address, Door door, byte[] secret, byte[] nonce, Consumer<Link> answered, long now) {
        this.linkId = linkId;
        this.address = address;
        this.door = door;
        this.secret = secret;
        this.nonce = nonce;
        this.answered = answered;
        welcome = Handshake.welcomeSeal(secret, nonce);
        startedAt = now;
        sentAt = Millis.longBefore(now);
    }

    /** Returns why it has been given up, or null. */
    public @Nullable String failure() {
        return failure;
    }

    void sendWhatIsDue(Outlet outlet, long now) {
        if (denial != null && now - deniedAt > DOUBT_DENIAL_FOR) {
            failure = denial;
        } else if (now - startedAt > PATIENCE) {
            failure = address instanceof InetSocketAddress direct
                    ? "nobody answers at " + Switchboard.nameOf(direct)
                            + ": the host has gone, or a firewall or router is in the way"
                    : "nobody answers through the relay";
        } else if (now - sentAt >= REPEAT_AFTER) {
            sentAt = now;
            BitWriter hello = outlet.begin(PacketType.HELLO).octet(Handshake.PROTOCOL);
            Handshake.helloSeal(secret)
                    .close(0, hello.raw(nonce).octet(door.code).octet(linkId));
            outlet.send(address);
        }
    }

    /** Returns the link that a welcome opens, or null if it answers another call. */
    @Nullable
    Link takeWelcome(Arrival packet, Outlet outlet) {
        if (!packet.bears(welcome, 0)) {
            return null;
        }
        BitReader in = packet.sealedBody();
        Link.Keys keys = Handshake.callerKeys(secret, nonce, in.raw(Handshake.NONCE_BYTES));
        int remoteId = in.octet();
        Malformed.unless(remoteId < PacketType.LINK_IDS, "no link has that id");
        // A copy of the welcome may have come first from elsewhere. The link goes to the address that was called.
        packet.source = address;
        var link = new Link(linkId, remoteId, door, keys, outlet, packet);
        answered.accept(link);
        return link;
    }

    boolean takeDenial(Arrival packet) {
        BitReader in = packet.body();
        int protocol = in.octet();
        if (!Arrays.equals(in.raw(Handshake.NONCE_BYTES), nonce)) {
            return false;
        }
        if (denial == null) {
            deniedAt = packet.now;
            denial = protocol == Handshake.PROTOCOL
                    ? "the host does not know this code: it is wrong, or from an earlier game"
                    : "the protocol differs: the host has version " + protocol + " and you have " + Handshake.PROTOCOL;
        }
        return true;
    }
}
