package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    private static Figures figures() {
        var figures = new Figures();
        figures.add("tick", Workload.TEN_TIMES_THE_MOVES, 1100, 0);
        figures.add("rollback8", Workload.DUEL, 4000, 16);
        figures.add("tick", Workload.DUEL, 500, 0.002);
        figures.add("yardstick", Workload.DUEL, 250, 0);
        return figures;
    }

    @Test
    void jsonHasNanosecondsAndBytes() {
        assertThat(figures().json())
                .isEqualTo(
                        "{\"yardstickNs\":250.0,\"tickNs\":500.0,\"tickBytes\":0,\"rollback8Ns\":4000.0,\"rollback8Bytes\":16,"
                                + "\"tickTenTimesTheMovesNs\":1100.0,\"tickTenTimesTheMovesBytes\":0}");
    }

    @ParameterizedTest
    @CsvSource({"7000, 0, met (7.0 times)", "6900, 0, MISSED (6.9 times)", "20000, 8, MISSED (20.0 times)"})
    void aPoseIsJudgedAgainstLibGdx(double libgdxNanos, int bytes, String verdict) {
        Figures figures = figures();
        figures.add("pose", Workload.DUEL, 1000, bytes);
        figures.add("libgdxPose", Workload.DUEL, libgdxNanos, 0);

        assertThat(figures.table()).contains("7 times as fast as libGDX, 0 bytes: " + verdict);
        assertThat(figures.json()).contains("\"poseNs\":1000.0,\"poseBytes\":" + bytes, "\"libgdxPoseNs\":");
    }

    @Test
    void aSearchIsSetBesideBruteForce() {
        Figures figures = figures();
        figures.add("search", Workload.DUEL, 1000, 0);
        figures.add("searchByBruteForce", Workload.DUEL, 12_500, 0);
        figures.add("matchedPose", Workload.DUEL, 9000, 8);

        assertThat(figures.table()).contains("12.5 times as fast as brute force", "8  0 bytes: MISSED");
    }

    @Test
    void theTableJudgesTimeAndAllocation() {
        assertThat(figures().table().lines().skip(1).map(line -> line.replaceAll(" +", " ")))
                .containsExactly(
                        "yardstick 250 1.00 0",
                        "tick 500 2.00 0 2 yardsticks, 0 bytes: met",
                        "rollback8 4000 16.00 16 25 yardsticks, 0 bytes: MISSED",
                        "tick, ten times the moves 1100 4.40 0 2 ticks, 0 bytes: MISSED");
    }
}
