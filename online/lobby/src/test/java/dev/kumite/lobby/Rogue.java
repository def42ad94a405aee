package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.lobby.internal.Channel;
import dev.kumite.lobby.internal.Codes;
import dev.kumite.lobby.internal.Delta;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.sim.Nat;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** A client that has joined honestly, and seals whatever a test gives it. It talks straight to a hall's server. */
final class Rogue {
    final int id;
    final int slot;
    final Channel channel;
    final InetSocketAddress address;

    private final Hall hall;
    private byte[] answer;

    Rogue(Hall hall) {
        this.hall = hall;
        address = hall.network.addNode(Nat.NONE).address();
        var handshake = new Handshake(Figure.KIND.badge(), "rogue", hall.random.split(), 0);
        handshake.readCookie(ask(handshake), 0);
        Handshake.Admission admission = handshake.readWelcome(ask(handshake), answer, answer.length);
        id = admission.id();
        slot = admission.slot();
        channel = admission.channel();
    }

    static byte[] bytesOf(ByteBuffer packet) {
        byte[] bytes = new byte[packet.remaining()];
        packet.duplicate().get(bytes);
        return bytes;
    }

    private BitReader ask(Handshake handshake) {
        hall.server.receive(handshake.request(0), address, (packet, to) -> answer = bytesOf(packet));
        var in = new BitReader(answer).over(1, answer.length);
        assertThat(handshake.isAnsweredBy(in)).isTrue();
        return in;
    }

    /** Sends a packet that names a slot, with its queued events and then a body. */
    void send(int namedSlot, Consumer<BitWriter> body) {
        var out = new BitWriter().octet(PacketType.LOBBY_UP).bits(namedSlot, Protocol.SLOT_BITS);
        channel.open(out, 0, Channel.MAX_BODY_BYTES);
        body.accept(out);
        hall.server.receive(channel.close(out), address, (packet, to) -> {});
    }

    void sendState(int namedSlot, Snapshot state) {
        send(namedSlot, out -> {
            Codes.writeCount(out.bits(0b01, 2), 0);
            Delta.write(out, Snapshot.ZERO, state);
        });
    }

    void sendEvent(byte[] event) {
        channel.events().add(event, 0);
        send(slot, out -> out.bits(0, 2));
    }
}
