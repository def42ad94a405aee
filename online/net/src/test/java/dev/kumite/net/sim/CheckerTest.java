package dev.kumite.net.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The offline check must fail when it should. */
class CheckerTest {
    @Test
    void aMachineThatGoesAstrayIsReported() {
        Outcome outcome = new Scenario(Flipping.onTick(50)).ticks(200).run();

        assertThat(outcome.finished()).isFalse();
        assertThat(outcome.desyncs()).hasSize(2).allMatch(line -> line.contains("desync on tick 50: marks[500]"));
    }

    @Test
    void machinesThatGoAstrayTogetherDifferFromTheOfflineRun() {
        Outcome outcome = new Scenario(order -> Flipping.onTick(50)
                        .apply(new Contestant.Order(2, order.seed(), order.maxTicks(), order.machine() < 0 ? -1 : 1)))
                .ticks(200)
                .run();

        assertThat(outcome.desyncs())
                .hasSize(2)
                .allMatch(line -> line.endsWith("its last state is not the offline run's"));
    }

    @Test
    void aPressThatNeverReachedTheSessionIsReported() {
        Cluster cluster = Rooms.of(2, 400, Conditions.PERFECT);
        Machine host = cluster.machines.get(0);
        Rooms.runToTick(cluster, host, 100);
        IntStream.range(0, 100).forEach(stolen -> host.match().read(0));
        cluster.runToEnd();

        assertThat(cluster.faults()).containsExactly("machine 0: player 0 did not get the inputs that were pressed");
    }
}
