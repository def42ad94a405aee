package dev.kumite.core;

/**
 * Random numbers whose seed lives in the state, so they roll back with it. The generator is SplitMix64. Not
 * thread-safe. No method allocates.
 */
public final class RandomStream extends View {
    private static final Struct FIELDS = new Struct();
    private static final int SEED = FIELDS.addLong("random", Role.VALUE);
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    /** Declares the field {@code random} in a scope. */
    public RandomStream(Scope scope) {
        super(scope, FIELDS);
    }

    /** Restarts the stream. */
    public void seed(long seed) {
        writeLong(SEED, seed);
    }

    /** Returns the next 64 bits. */
    public long nextLong() {
        long seed = readLong(SEED) + GOLDEN_GAMMA;
        writeLong(SEED, seed);
        return Hashes.scramble(seed);
    }

    /** Returns a number from 0 to {@code bound - 1}. */
    public int nextInt(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        return (int) (((nextLong() >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }
}
