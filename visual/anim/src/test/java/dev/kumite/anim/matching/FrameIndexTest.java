package dev.kumite.anim.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameIndexTest {
    private static final int SIZE = Layout.SIZE;

    /** Rows wander, as a clip's do, and now and then repeat an earlier one. A grain of a half makes different rows tie too. */
    private static float[] rows(SplittableRandom random, int frames, float grain, int varying) {
        float[] rows = new float[frames * SIZE];
        for (int frame = 1; frame < frames; frame++) {
            boolean repeats = random.nextInt(10) == 0;
            System.arraycopy(rows, (repeats ? random.nextInt(frame) : frame - 1) * SIZE, rows, frame * SIZE, SIZE);
            for (int i = 0; i < varying && !repeats; i++) {
                rows[frame * SIZE + SIZE - 1 - i] += grain * random.nextInt(-1, 2);
            }
        }
        return rows;
    }

    @Test
    void pruningGivesTheAnswerOfBruteForceTiesIncluded() {
        int ties = 0;
        for (int seed = 0; seed < 200; seed++) {
            var random = new SplittableRandom(seed);
            int frames = random.nextInt(1, 400);
            float grain = seed % 2 == 0 ? 0.5f : (float) Math.pow(10, random.nextDouble(-6, 4));
            float[] rows = rows(random, frames, grain, seed % 3 == 0 ? 3 : SIZE);
            float[] penalties = new float[frames];
            float[] left = new float[frames];
            for (int frame = 0; frame < frames; frame++) {
                penalties[frame] = seed % 5 == 0 ? frame / 30 % 3 * grain * grain : 0;
                left[frame] = 40 - frame % 41;
            }
            var index = new FrameIndex(rows, penalties, left);
            for (int search = 0; search < 30; search++) {
                int near = random.nextInt(frames);
                float[] query = Arrays.copyOfRange(rows, near * SIZE, (near + 1) * SIZE);
                for (int nudges = search * search / 4; nudges > 0; nudges--) {
                    query[random.nextInt(SIZE)] += grain * random.nextInt(-4, 5) / 2;
                }
                float lead = random.nextInt(3) * random.nextInt(22);
                int best = index.bruteForce(query, lead);
                int[] equals = IntStream.range(0, frames)
                        .filter(frame ->
                                best >= 0 && left[frame] >= lead && index.cost(query, frame) <= index.cost(query, best))
                        .toArray();
                ties += equals.length > 1 ? 1 : 0;

                assertThat(best).as("seed %d", seed).isEqualTo(lead > 40 ? FrameIndex.NONE : equals[0]);
                for (int guess : new int[] {
                    FrameIndex.NONE, near, random.nextInt(frames), best < 0 ? 0 : equals[equals.length - 1]
                }) {
                    assertThat(index.pruned(query, lead, guess))
                            .as("seed %d, guess %d", seed, guess)
                            .isEqualTo(best);
                }
            }
        }
        assertThat(ties).isGreaterThan(1000);
    }

    @Test
    void aQueryThatIsNoNumberFindsNothing() {
        var index = new FrameIndex(rows(new SplittableRandom(1), 100, 1, SIZE), new float[100], new float[100]);
        for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.MAX_VALUE}) {
            float[] query = new float[SIZE];
            query[20] = bad;

            assertThat(index.pruned(query, 0, 7))
                    .isEqualTo(index.bruteForce(query, 0))
                    .isEqualTo(FrameIndex.NONE);
        }
    }
}
