package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.net.internal.link.RelaySeat;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Reaches the decoders behind the tag: messages, and the inputs that ride on packets. */
class RogueFuzz {
    static Stream<byte[]> seeds() {
        Desync desync = DesyncFileTest.sample();
        byte[] hash = new byte[Message.HASH_BYTES];
        byte[] fifteenIdleTicks =
                new BitWriter().bits(0, 14).bits(14, 4).word(0).toBytes();
        List<Message> messages = List.of(
                new Message.Commit(hash),
                new Message.Reveal(hash, List.of(hash)),
                new Message.Begin(desync.terms),
                new Message.Cut(List.of(new Message.Tail(0, 2, List.of(1L, 2L)))),
                new Message.Finish(3, 4),
                new Message.Checksums(0, List.of(1L, 2L)),
                new Message.Exhibit(0, desync.evidence.ours()),
                new Message.Roster(1, 3, hash, List.of(new Message.Entry(0, "A", "", 1, RelaySeat.of(1)))),
                new Message.Announce(desync.terms, desync.setup),
                new Message.Inputs(90, desync.run),
                new Message.End(true, 5),
                Message.Farewell.LEAVING);
        return IntStream.range(0, Rogue.Victim.values().length)
                .boxed()
                .flatMap(victim -> messages.stream()
                        .map(message -> new BitWriter()
                                .octet(victim)
                                .octet(0)
                                .blob(fifteenIdleTicks)
                                .octet(1)
                                .blob(message.encode())
                                .octet(1)
                                .blob(messages.get(messages.indexOf(message) % 6 + 1)
                                        .encode())
                                .toBytes()));
    }

    @MethodSource("seeds")
    @FuzzTest
    void nothingThatAPeerSaysThrowsOrStopsTheRoomFromLeaving(byte[] script) {
        var in = new BitReader(script);
        var rogue = new Rogue(List.of(Rogue.Victim.values()).get(script.length == 0 ? 0 : in.octet() % 3)).begin();
        for (int step = 0; step < 8; step++) {
            boolean payload;
            byte[] bytes;
            try {
                payload = in.octet() % 2 == 0;
                bytes = in.blob(1000);
            } catch (Malformed endOfScript) {
                break;
            }
            if (payload) {
                rogue.carry(bytes);
            } else {
                rogue.say(bytes);
            }
        }
        rogue.session.desync().ifPresent(DesyncFile::encode);
        rogue.room.leave();
        rogue.run(3);

        assertThat(rogue.session.status().isOver()).isTrue();
    }
}
