package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.Session;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetplayTest {
    @Test
    void theSessionBenchmarkPlaysEveryTickAndRollsBack() {
        var netplay = new Netplay();

        IntStream.range(0, 2000).forEach(tick -> netplay.session());

        assertThat(netplay.sessions).allSatisfy(session -> {
            assertThat(session.status()).isEqualTo(Session.Status.RUNNING);
            assertThat(session.confirmedTicks()).isGreaterThan(1980);
            assertThat(session.statistics().rollbacks()).isBetween(150, 250);
            assertThat(session.statistics().lastRollbackTicks()).isEqualTo(3);
        });
    }
}
