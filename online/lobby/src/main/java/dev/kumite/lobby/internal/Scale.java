package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.Malformed;

/** How a kind of value becomes a whole number of steps, and how many it may have. */
public enum Scale {
    /** Any 32 bits. */
    BITS(1, Integer.MIN_VALUE, Integer.MAX_VALUE, false),
    /** Millimetres, to 10 km. */
    PLACE(1000, -10_000_000, 10_000_000, false),
    /** Centimetres a second, to 1 km/s. */
    SPEED(100, -100_000, 100_000, false),
    /** 4,096ths of a turn. */
    ANGLE(4096 / (2 * Math.PI), -2048, 2047, true),
    /** 4,096ths, from none to all. */
    SHARE(4096, 0, 4096, true),
    /** 256ths of a cycle a second, to 32 cycles. */
    RATE(256, 0, 8192, false),
    /** 256ths, to a million. */
    VARIABLE(256, -256_000_000, 256_000_000, false);

    private final double stepsAUnit;
    private final int least;
    private final int most;
    private final boolean circular;

    Scale(double stepsAUnit, int least, int most, boolean circular) {
        this.stepsAUnit = stepsAUnit;
        this.least = least;
        this.most = most;
        this.circular = circular;
    }

    /** Returns the largest value, in units. */
    public double limit() {
        return most / stepsAUnit;
    }

    /** Returns the size of a step, in units. */
    public double step() {
        return value(1);
    }

    int steps(double value) {
        long steps = Math.round(value * stepsAUnit);
        return circular ? wrap(steps) : (int) Math.max(least, Math.min(most, steps));
    }

    double value(int steps) {
        return steps / stepsAUnit;
    }

    /** Returns the change that leads from one number to another, the short way if they are on a circle. */
    int change(int from, int to) {
        return circular ? Math.floorMod(to - from + span() / 2, span()) - span() / 2 : to - from;
    }

    /** Undoes {@link #change}, and throws {@link Malformed} if that leaves the range. */
    int changed(int from, int change) {
        int to = circular ? wrap((long) from + change) : from + change;
        Malformed.unless(to >= least && to <= most, "a field is past its limit");
        return to;
    }

    private int wrap(long steps) {
        return least + Math.floorMod(steps - least, span());
    }

    private int span() {
        return most - least + 1;
    }
}
