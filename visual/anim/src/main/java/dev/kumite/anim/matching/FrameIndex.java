package dev.kumite.anim.matching;

import java.util.Arrays;

/**
 * Finds the cheapest of many rows of features, and the earliest of equals. Frames that follow one another are alike, so runs of them
 * are boxed, and runs of boxes too. A box's cost is summed in the same order as a row's from terms that are no greater, and rounding
 * never reverses an order, so it is a true lower bound in floats and pruning changes no answer. Immutable.
 */
final class FrameIndex {
    static final int NONE = -1;

    private static final int SIZE = Layout.SIZE;
    private static final int SMALL_BOX_FRAMES = 8;
    private static final int LARGE_BOX_FRAMES = 64;

    /** A sum is compared with its limit after this many terms. */
    private static final int TERMS_A_CHECK = 8;

    private final float[] rows;
    private final float[] penalties;
    private final float[] secondsLeft;
    private final Boxes small;
    private final Boxes large;

    /** Keeps the arrays, which have a row, a penalty and a time left to play for each frame. */
    FrameIndex(float[] rows, float[] penalties, float[] secondsLeft) {
        this.rows = rows;
        this.penalties = penalties;
        this.secondsLeft = secondsLeft;
        small = new Boxes(SMALL_BOX_FRAMES);
        large = new Boxes(LARGE_BOX_FRAMES);
    }

    int frames() {
        return penalties.length;
    }

    void row(int frame, float[] into) {
        System.arraycopy(rows, frame * SIZE, into, 0, SIZE);
    }

    float cost(float[] query, int frame) {
        return plusMisses(penalties[frame], query, frame, 0, SIZE);
    }

    /** Costs in full every frame that has enough time left. */
    int bruteForce(float[] query, float leastSecondsLeft) {
        int best = NONE;
        float least = Float.POSITIVE_INFINITY;
        for (int frame = 0; frame < frames(); frame++) {
            float cost = cost(query, frame);
            if (cost < least && secondsLeft[frame] >= leastSecondsLeft) {
                best = frame;
                least = cost;
            }
        }
        return best;
    }

    /** Gives what {@link #bruteForce} does. A good guess, which may be {@link #NONE}, only makes it quicker. */
    int pruned(float[] query, float leastSecondsLeft, int guess) {
        int best = NONE;
        float least = Float.POSITIVE_INFINITY;
        if (guess != NONE && secondsLeft[guess] >= leastSecondsLeft && cost(query, guess) < least) {
            best = guess;
            least = cost(query, guess);
        }
        int frame = 0;
        while (frame < frames()) {
            if (frame % LARGE_BOX_FRAMES == 0 && large.costsMore(query, frame / LARGE_BOX_FRAMES, least)) {
                frame += LARGE_BOX_FRAMES;
            } else if (frame % SMALL_BOX_FRAMES == 0 && small.costsMore(query, frame / SMALL_BOX_FRAMES, least)) {
                frame += SMALL_BOX_FRAMES;
            } else {
                float cost = cost(query, frame, least);
                if ((cost < least || (cost == least && frame < best)) && secondsLeft[frame] >= leastSecondsLeft) {
                    best = frame;
                    least = cost;
                }
                frame++;
            }
        }
        return best;
    }

    /** Costs only the way ahead, for when there is no pose to continue. Some frame must have enough time left. */
    int bestAhead(float[] query, float leastSecondsLeft) {
        int best = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int frame = 0; frame < frames(); frame++) {
            float cost = plusMisses(penalties[frame], query, frame, 0, Layout.FOOT_POSITIONS);
            if (cost < least && secondsLeft[frame] >= leastSecondsLeft) {
                best = frame;
                least = cost;
            }
        }
        return best;
    }

    private float plusMisses(float cost, float[] query, int frame, int from, int to) {
        float sum = cost;
        for (int i = from; i < to; i++) {
            float miss = query[i] - rows[frame * SIZE + i];
            sum += miss * miss;
        }
        return sum;
    }

    /** Stops, with part of the cost, once that is over a limit. */
    private float cost(float[] query, int frame, float limit) {
        float sum = penalties[frame];
        for (int from = 0; from < SIZE && sum <= limit; from += TERMS_A_CHECK) {
            sum = plusMisses(sum, query, frame, from, Math.min(SIZE, from + TERMS_A_CHECK));
        }
        return sum;
    }

    /** The least and the greatest of each feature, over each run of so many frames. */
    private final class Boxes {
        private final float[] lows;
        private final float[] highs;
        private final float[] leastPenalties;

        Boxes(int framesABox) {
            int count = (frames() + framesABox - 1) / framesABox;
            lows = filled(count * SIZE, Float.POSITIVE_INFINITY);
            highs = filled(count * SIZE, Float.NEGATIVE_INFINITY);
            leastPenalties = filled(count, Float.POSITIVE_INFINITY);
            for (int frame = 0; frame < frames(); frame++) {
                int box = frame / framesABox;
                leastPenalties[box] = Math.min(leastPenalties[box], penalties[frame]);
                for (int i = 0; i < SIZE; i++) {
                    lows[box * SIZE + i] = Math.min(lows[box * SIZE + i], rows[frame * SIZE + i]);
                    highs[box * SIZE + i] = Math.max(highs[box * SIZE + i], rows[frame * SIZE + i]);
                }
            }
        }

        boolean costsMore(float[] query, int box, float limit) {
            float sum = leastPenalties[box];
            int row = box * SIZE;
            for (int from = 0; from < SIZE && sum <= limit; from += TERMS_A_CHECK) {
                for (int i = from; i < Math.min(SIZE, from + TERMS_A_CHECK); i++) {
                    float miss = positivePart(lows[row + i] - query[i]) + positivePart(query[i] - highs[row + i]);
                    sum += miss * miss;
                }
            }
            return sum > limit;
        }
    }

    /** Exact, and with neither a branch nor the cost of {@link Math#max}'s care for signed zeros. */
    private static float positivePart(float value) {
        return (value + Math.abs(value)) * 0.5f;
    }

    private static float[] filled(int length, float value) {
        float[] array = new float[length];
        Arrays.fill(array, value);
        return array;
    }
}
