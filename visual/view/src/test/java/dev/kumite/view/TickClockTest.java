package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TickClockTest {
    private long now = 123_456_789;
    private final TickClock clock = new TickClock(() -> now);

    /** Returns the ticks of each frame of a display whose frames each arrive up to {@code jitter} ms early or late. */
    private int[] frames(double hertz, double jitter, int seconds) {
        var random = new SplittableRandom(5);
        long start = now;
        return IntStream.rangeClosed(1, (int) Math.round(hertz * seconds))
                .map(frame -> {
                    now = start + (long) (frame * 1e9 / hertz + (random.nextDouble() * 2 - 1) * jitter * 1e6);
                    return clock.ticksDue();
                })
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(doubles = {12, 24, 30, 50, 59.94, 60, 75, 120, 144, 360})
    void thereAreSixtyTicksASecondOnAnyDisplay(double hertz) {
        assertThat(IntStream.of(frames(hertz, 1, 100)).sum()).isBetween(5999, 6001);
    }

    @Test
    void jitterAtSixtyHertzNeverDoublesOrSkipsATick() {
        assertThat(frames(60, 6, 600)).containsOnly(1);
    }

    @Test
    void driftIsMendedOneTickAtATimeWithoutFlutter() {
        int[] ticks = frames(59.94, 3, 100);

        assertThat(ticks).doesNotContain(0);
        assertThat(IntStream.of(ticks).filter(count -> count > 1).count()).isBetween(5L, 6L);
    }

    @Test
    void aTickOfNoLengthIsRefusedAndTheClockGoesOn() {
        assertThatThrownBy(() -> clock.ticksDue(0)).hasMessageContaining("not 0");
        assertThat(frames(60, 0, 2)).containsOnly(1);
    }

    @Test
    void aStallIsCaughtUpOnlySoFarAndThenForgotten() {
        now += 10_000_000_000L;

        assertThat(clock.ticksDue()).isEqualTo(TickClock.MAX_CATCH_UP);
        assertThat(frames(60, 0, 2)).containsOnly(1);
    }
}
