package dev.kumite.anim.face;

/** When the eyes blink. Time is cut into spells, each with a blink at a moment that follows from the seed and the spell's number. */
final class Blinks {
    private static final double SPELL_SECONDS = 3.6;
    private static final double LATEST_START = 2.4;
    private static final double CLOSING_SECONDS = 0.06;
    private static final double SHUT_SECONDS = 0.04;
    private static final double OPENING_SECONDS = 0.13;
    private static final double SECOND_BLINK_AFTER = 0.32;
    private static final int ONE_DOUBLE_IN = 8;

    private Blinks() {}

    /** Returns how far the eyes are shut, from 0 to 1. */
    static float at(long seed, double seconds) {
        double spell = Math.floor(seconds / SPELL_SECONDS);
        long random = scramble(scramble(seed) + (long) spell);
        double since = seconds - spell * SPELL_SECONDS - LATEST_START * (random >>> 11) * 0x1p-53;
        boolean twice = random % ONE_DOUBLE_IN == 0;
        return Math.max(lid(since), twice ? lid(since - SECOND_BLINK_AFTER) : 0);
    }

    private static float lid(double since) {
        double left = CLOSING_SECONDS + SHUT_SECONDS + OPENING_SECONDS - since;
        return Weights.eased((float) Math.min(since / CLOSING_SECONDS, left / OPENING_SECONDS));
    }

    /** SplitMix64's output function. */
    private static long scramble(long value) {
        long bits = (value + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
