package dev.kumite.net.internal.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.net.Allocation;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MessageStreamTest {
    private final MessageStream sender = new MessageStream();
    private final MessageStream receiver = new MessageStream();
    private final BitWriter out = new BitWriter();

    @Test
    void theLongestMessageArrivesInMemoryThatSuitsIt() {
        byte[] message = new byte[Link.MAX_MESSAGE_BYTES];
        new SplittableRandom(1).nextBytes(message);

        long before = Allocation.bytes();
        sender.add(message);
        while (sender.backlogBytes() > 0) {
            pass(sender, receiver);
            pass(receiver, sender);
        }
        byte[] arrived = receiver.next();

        assertThat(Allocation.bytes() - before).isLessThan(12L * message.length);
        assertThat(arrived).isEqualTo(message);
    }

    @Test
    void aLongerOneIsRefusedByItsLength() {
        byte[] length = new BitWriter().bits(Link.MAX_MESSAGE_BYTES + 1, 24).toBytes();
        out.flag(false);
        out.flag(true);
        receiver.read(new BitReader(out.bits(0, 16).blob(length).toBytes()));

        assertThatThrownBy(receiver::next).hasMessage("a message is too long");
    }

    private void pass(MessageStream from, MessageStream to) {
        from.write(out.clear());
        to.read(new BitReader(out.array()));
    }
}
