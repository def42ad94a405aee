package dev.kumite.net.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class UdpTransportTest {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @Test
    @Timeout(20)
    void aPacketArrivesWithItsSender() {
        try (var receiver = UdpTransport.bind(ANY_PORT);
                var sender = UdpTransport.toReach(receiver.address())) {
            ByteBuffer into = ByteBuffer.allocate(8);
            assertThat(receiver.receive(into)).isNull();

            sender.send(ByteBuffer.wrap(new byte[] {1, 2, 3}), receiver.address());
            InetSocketAddress from = null;
            while (from == null && !Thread.currentThread().isInterrupted()) {
                from = receiver.receive(into);
            }

            assertThat(from).isEqualTo(sender.address());
            assertThat(from.getAddress().isLoopbackAddress()).isTrue();
            assertThat(into.flip()).isEqualTo(ByteBuffer.wrap(new byte[] {1, 2, 3}));
        }
    }

    @Test
    void aBusyPortIsOneLine() {
        try (var first = UdpTransport.bind(ANY_PORT)) {
            assertThatThrownBy(() -> UdpTransport.bind(first.address()))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageMatching(
                            "cannot open UDP port " + first.address().getPort() + " on .*: .+");
        }
    }
}
