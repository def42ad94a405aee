package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.Seal;
import dev.kumite.net.transport.Transport;
import java.net.SocketAddress;

/** The packet that is being read. One object serves for all. */
final class Arrival {
    /** One byte more than a packet may have, so that an overlong one shows. */
    final byte[] bytes = new byte[Transport.MAX_PACKET_BYTES + 1];

    private final BitReader reader = new BitReader(bytes);
    SocketAddress source = RelaySeat.of(0);
    int from;
    int to;
    long now;

    /** When it most likely reached this machine, which is some time before it was asked for. */
    long likelyAt;

    /** Whether it may have waited so long to be asked for that it says nothing about the round trip. */
    boolean stale;

    int type() {
        return Byte.toUnsignedInt(bytes[from]);
    }

    /** Returns a reader of what follows the first byte. */
    BitReader body() {
        return reader.over(from + 1, to);
    }

    /** Returns a reader of what lies between the first byte and the tag. */
    BitReader sealedBody() {
        return reader.over(from + 1, to - Seal.TAG_BYTES);
    }

    boolean bears(Seal seal, long counter) {
        return seal.isOn(counter, bytes, from, to);
    }
}
