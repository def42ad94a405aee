package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.relay.RelayLimits;
import dev.kumite.server.Server;
import dev.kumite.server.ServerSettings;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;

class RelayLoadTest {
    private static final int MATCHES = 3;
    private static final int TICKS = 60;

    private static RelayLoad.Result through(RelayLimits limits) {
        var free = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        try (Server server = Server.start(
                new ServerSettings().address(free).httpAddress(free).limits(limits))) {
            return RelayLoad.run(server.address().getPort(), MATCHES, TICKS);
        }
    }

    @Test
    void everyPacketIsCountedAtBothEnds() {
        RelayLoad.Result result = through(RelayLimits.DEFAULT);

        assertThat(result.agreed()).isEqualTo(MATCHES);
        assertThat(result.received()).isEqualTo(result.sent()).isGreaterThan(MATCHES * TICKS / 4);
    }

    @Test
    void aRelayThatDropsIsCaught() {
        RelayLoad.Result result = through(RelayLimits.DEFAULT.withRate(5, 100_000));

        assertThat(result.droppedPercent()).isGreaterThan(10);
        assertThat(result.isGood()).isFalse();
    }

    @Test
    void aSlowOrUnfinishedRunIsNotGoodThoughItDropsNothing() {
        assertThat(new RelayLoad.Result(2, 2, 10_000, 9991, 59.5, 0).isGood()).isTrue();
        assertThat(new RelayLoad.Result(2, 2, 10_000, 9990, 59.5, 0).isGood()).isFalse();
        assertThat(new RelayLoad.Result(2, 2, 10_000, 10_000, 50, 0).isGood()).isFalse();
        assertThat(new RelayLoad.Result(2, 1, 10_000, 10_000, 59.5, 0).isGood()).isFalse();
    }
}
