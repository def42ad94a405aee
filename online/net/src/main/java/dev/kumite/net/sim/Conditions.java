package dev.kumite.net.sim;

import dev.kumite.core.problem.ProblemException;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** What a simulated path does to packets, in one direction. A chance is from 0 to 1. Immutable. */
public final class Conditions {
    /** Every packet arrives at once. */
    public static final Conditions PERFECT = new Conditions();

    private static final double MAX_MILLIS = 2000;
    private static final double NANOS_PER_MILLI = 1e6;
    private static final long LONGEST_DETOUR_NANOS = 80_000_000;

    private double roundTripMillis;
    private double jitterMillis;
    private double loss;
    private double duplication;
    private double reordering;
    private double burstChance;
    private double burstPackets = 1;

    private Conditions() {}

    /** Returns these conditions with a delay of half this round trip, of up to 2,000 ms. */
    public Conditions withRoundTrip(double millis) {
        return changed(copy -> copy.roundTripMillis = within(millis, 0, MAX_MILLIS, "a round trip in ms"));
    }

    /** Returns these conditions with each packet's delay changed by up to this much either way, which can reorder them. */
    public Conditions withJitter(double millis) {
        return changed(copy -> copy.jitterMillis = within(millis, 0, MAX_MILLIS, "jitter in ms"));
    }

    /** Returns these conditions with each packet lost by this chance. */
    public Conditions withLoss(double chance) {
        return changed(copy -> copy.loss = within(chance, 0, 1, "the chance of loss"));
    }

    /** Returns these conditions with each packet delivered twice by this chance. */
    public Conditions withDuplication(double chance) {
        return changed(copy -> copy.duplication = within(chance, 0, 1, "the chance of duplication"));
    }

    /** Returns these conditions with each packet held back, for up to 80 ms, by this chance. */
    public Conditions withReordering(double chance) {
        return changed(copy -> copy.reordering = within(chance, 0, 1, "the chance of reordering"));
    }

    /** Returns these conditions with each packet beginning, by this chance, a run of losses of this mean length. */
    public Conditions withBursts(double chance, double meanPackets) {
        return changed(copy -> {
            copy.burstChance = within(chance, 0, 1, "the chance of a burst");
            copy.burstPackets = within(meanPackets, 1, 1000, "the length of a burst");
        });
    }

    boolean isInBurst(boolean wasInBurst, RandomGenerator random) {
        return happens(wasInBurst ? 1 - 1 / burstPackets : burstChance, random);
    }

    int copies(RandomGenerator random) {
        return happens(loss, random) ? 0 : happens(duplication, random) ? 2 : 1;
    }

    long delayNanos(RandomGenerator random) {
        double millis = roundTripMillis / 2 + (jitterMillis == 0 ? 0 : random.nextDouble(-jitterMillis, jitterMillis));
        long detour = happens(reordering, random) ? random.nextLong(LONGEST_DETOUR_NANOS) : 0;
        return Math.max(0, Math.round(millis * NANOS_PER_MILLI)) + detour;
    }

    private static boolean happens(double chance, RandomGenerator random) {
        return chance > 0 && random.nextDouble() < chance;
    }

    private Conditions changed(Consumer<Conditions> change) {
        var copy = new Conditions();
        copy.roundTripMillis = roundTripMillis;
        copy.jitterMillis = jitterMillis;
        copy.loss = loss;
        copy.duplication = duplication;
        copy.reordering = reordering;
        copy.burstChance = burstChance;
        copy.burstPackets = burstPackets;
        change.accept(copy);
        return copy;
    }

    static double within(double value, double least, double most, String what) {
        if (!(value >= least && value <= most)) {
            throw new ProblemException(
                    what + " must be from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
        }
        return value;
    }

    private static String plain(double value) {
        return value == Math.rint(value) && Math.abs(value) < Long.MAX_VALUE
                ? Long.toString((long) value)
                : Double.toString(value);
    }
}
