package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.lobby.internal.Channel;
import dev.kumite.lobby.internal.Codes;
import dev.kumite.lobby.internal.Delta;
import dev.kumite.lobby.internal.Keys;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.sim.Conditions;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;

class ClientFuzz {
    private static final Keys KEYS = new Keys(new SplittableRandom(1));

    /** Whatever a server sends, sealed or not, a client throws nothing and its puppets have a pose. */
    @FuzzTest
    void noServerBreaksAClient(FuzzedDataProvider data) {
        var hall = new Hall(1, Conditions.PERFECT);
        Player player = hall.add("player", Figure.KIND);
        Channel channel = welcome(hall, player);

        for (int time = 0; data.remainingBytes() > 0; time += Snapshot.INTERVAL_MILLIS) {
            int choice = data.consumeInt(0, 7);
            if (choice < 3) {
                channel.events().add(Noise.event(data, time), 0);
            }
            var out = new BitWriter().octet(PacketType.LOBBY_DOWN);
            channel.open(out, 0, Channel.MAX_BODY_BYTES);
            if (choice == 6) {
                out.raw(Noise.bytes(data));
            } else {
                Codes.writeCount(out.bits(0b01, 2), data.consumeInt(0, 2));
                Codes.writeCount(out, data.consumeInt(0, 1));
                Delta.write(out, Snapshot.ZERO, Noise.snapshot(data, time));
                out.flag(false);
            }
            deliver(hall, player, choice == 7 ? ByteBuffer.wrap(Noise.bytes(data)) : channel.close(out));
        }

        for (int index = 0; index < player.puppets.size(); index++) {
            assertThat(player.puppets.get(index).hips()).isBetween(Clips.SEATED - 0.01f, Clips.STANDING + 0.01f);
            assertThat(player.puppets.get(index).restPoseFrames).isZero();
        }
    }

    private static Channel welcome(Hall hall, Player player) {
        player.frame();
        byte[] request = player.sent.get(0);
        var in = new BitReader(request).over(2, request.length);
        long token = in.word();
        in.word();
        Keys.Seals seals = KEYS.agree(in.raw(Keys.BYTES), token, 1);
        var out = new BitWriter().octet(PacketType.LOBBY_WELCOME).word(token).bits(0, Protocol.SLOT_BITS);
        seals.down().close(Protocol.WELCOME_COUNTER, out.bits(1, Integer.SIZE).raw(KEYS.published()));
        deliver(hall, player, ByteBuffer.wrap(out.toBytes()));
        assertThat(player.client.isJoined()).isTrue();
        return new Channel(seals.down(), seals.up());
    }

    private static void deliver(Hall hall, Player player, ByteBuffer packet) {
        hall.node.send(packet, player.node.address());
        hall.network.advance(4 * Hall.FRAME_NANOS);
        player.frame();
    }
}
