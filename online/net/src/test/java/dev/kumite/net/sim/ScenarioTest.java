package dev.kumite.net.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioTest {
    private static final Conditions TYPICAL =
            Conditions.PERFECT.withRoundTrip(100).withJitter(10).withLoss(0.05);

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void trafficAndRollbackStayWithinTheirLimits(long seed) {
        Outcome outcome = new Scenario(ToyGame::contestant)
                .seed(seed)
                .conditions(TYPICAL)
                .ticks(10 * 3600)
                .run();

        assertThat(outcome.finished()).isTrue();
        assertThat(outcome.desyncs()).isEmpty();
        assertThat(outcome.peers()).hasSize(2).allSatisfy(peer -> {
            assertThat(peer.packetsPerSecond()).isBetween(59.0, 62.0);
            assertThat(peer.payloadBytesPerSecond()).isBetween(660.0, 1600.0);
            assertThat(peer.resimulatedTicksPerMinute()).isBetween(300.0, 620.0);
            assertThat(peer.stalledTicksPerMinute()).isLessThanOrEqualTo(30);
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.01, 0.034})
    void aSlowClockLeavesRollbacksEvenlyShared(double slowness) {
        Outcome outcome = new Scenario(ToyGame::contestant)
                .conditions(TYPICAL)
                .slowPeer(slowness)
                .ticks(10 * 3600)
                .run();

        double fast = outcome.peers().get(0).resimulatedTicksPerMinute();
        double slow = outcome.peers().get(1).resimulatedTicksPerMinute();
        assertThat(outcome.finished()).isTrue();
        assertThat(outcome.desyncs()).isEmpty();
        assertThat(fast / slow).isBetween(1 / 1.5, 1.5);
        assertThat(outcome.peers()).allMatch(peer -> peer.stalledTicksPerMinute() < 1);
    }

    @Test
    void progressIsReportedEachSimulatedSecond() {
        var seconds = new AtomicInteger();

        new Scenario(ToyGame::contestant)
                .ticks(300)
                .eachSecond(seconds::incrementAndGet)
                .run();

        assertThat(seconds).hasValue(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void everyPlayerFinishesThroughABlackout(int players) {
        Outcome outcome = new Scenario(ToyGame::contestant)
                .players(players)
                .conditions(TYPICAL)
                .blackout(Duration.ofSeconds(10))
                .run();

        assertThat(outcome.finished()).isTrue();
        assertThat(outcome.desyncs()).isEmpty();
        assertThat(outcome.peers())
                .allMatch(peer -> peer.stalledTicksBySecond().stream().anyMatch(stalls -> stalls >= 59));
    }
}
