package dev.kumite.anim.face;

/** Arithmetic on weights, which run from 0 to 1. */
final class Weights {
    private Weights() {}

    /** What is not a number counts as 0. */
    static float clamped(float weight) {
        return weight > 0 ? Math.min(weight, 1) : 0;
    }

    static float eased(float share) {
        float clamped = clamped(share);
        return clamped * clamped * (3 - 2 * clamped);
    }

    /** Scales a run of weights down until it comes to at most 1, and returns what it comes to. */
    static float limit(float[] weights, int from, int to) {
        float sum = 0;
        for (int i = from; i < to; i++) {
            sum += weights[i];
        }
        for (int i = from; sum > 1 && i < to; i++) {
            weights[i] /= sum;
        }
        return Math.min(sum, 1);
    }
}
