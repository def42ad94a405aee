package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class ClosingTest {
    private static final class Broken implements Transport {
        boolean closed;

        @Override
        public void send(ByteBuffer packet, InetSocketAddress to) {}

        @Override
        public InetSocketAddress receive(ByteBuffer into) {
            throw new IllegalStateException("broken");
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    @Test
    void aRoomClosesItsTransportEvenIfItsLastPollThrows() {
        var transport = new Broken();
        var invite = Invite.create(Invite.Path.DIRECT, new InetSocketAddress(InetAddress.getLoopbackAddress(), 1));
        Room room = Room.host(invite, transport, new NetSettings("duel", 1));

        assertThatThrownBy(room::close).hasMessage("broken");
        assertThat(transport.closed).isTrue();
    }
}
