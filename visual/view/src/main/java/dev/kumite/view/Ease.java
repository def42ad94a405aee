package dev.kumite.view;

import dev.kumite.core.Fixed;

/** Small arithmetic that all presentation shares. */
final class Ease {
    static final float TURN = (float) (2 * Math.PI);

    private Ease() {}

    /** Converts one of the simulation's lengths. */
    static float centimetres(int fixed) {
        return fixed / (float) Fixed.ONE;
    }

    static float clamp(float value, float low, float high) {
        return Math.max(low, Math.min(high, value));
    }

    static float unit(float value) {
        return clamp(value, 0, 1);
    }

    static float between(float from, float to, float share) {
        return from + (to - from) * share;
    }

    /** Rises from 0 to 1, gently at both ends. */
    static float smooth(float share) {
        float t = unit(share);
        return t * t * (3 - 2 * t);
    }

    static float sin(float radians) {
        return (float) Math.sin(radians);
    }

    static float cos(float radians) {
        return (float) Math.cos(radians);
    }

    static float radians(float degrees) {
        return degrees * TURN / 360;
    }
}
