package dev.kumite.bench;

import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * The unit in which times are given, so that they compare across noisy machines: one copy of 2 KB and its XXH64. It is
 * frozen, and shares no code with the engine, since a change here would change every figure.
 */
@State(Scope.Thread)
public class Yardstick {
    private static final long PRIME_1 = 0x9E3779B185EBCA87L;
    private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long PRIME_3 = 0x165667B19E3779F9L;
    private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
    private static final long PRIME_5 = 0x27D4EB2F165667C5L;
    private static final int STRIPE = 8;

    private final int[] source = sample(512);
    private final int[] copy = new int[source.length];

    /** Copies and hashes. */
    @Benchmark
    public long yardstick() {
        System.arraycopy(source, 0, copy, 0, source.length);
        return xxh64(copy);
    }

    static int[] sample(int length) {
        return IntStream.range(0, length).map(i -> i * 0x9E3779B1 + 1).toArray();
    }

    /** Returns the XXH64, with seed 0, of the words' little-endian bytes. */
    static long xxh64(int[] words) {
        long hash = (words.length < STRIPE ? PRIME_5 : stripes(words)) + (long) Integer.BYTES * words.length;
        int at = words.length - words.length % STRIPE;
        for (; at + 2 <= words.length; at += 2) {
            hash = Long.rotateLeft(hash ^ round(0, lane(words, at)), 27) * PRIME_1 + PRIME_4;
        }
        if (at < words.length) {
            hash = Long.rotateLeft(hash ^ (Integer.toUnsignedLong(words[at]) * PRIME_1), 23) * PRIME_2 + PRIME_3;
        }
        hash = (hash ^ (hash >>> 33)) * PRIME_2;
        hash = (hash ^ (hash >>> 29)) * PRIME_3;
        return hash ^ (hash >>> 32);
    }

    private static long stripes(int[] words) {
        long a = PRIME_1;
        a += PRIME_2; // It wraps round, as all the arithmetic here does.
        long b = PRIME_2;
        long c = 0;
        long d = -PRIME_1;
        for (int at = 0; at + STRIPE <= words.length; at += STRIPE) {
            a = round(a, lane(words, at));
            b = round(b, lane(words, at + 2));
            c = round(c, lane(words, at + 4));
            d = round(d, lane(words, at + 6));
        }
        long hash = Long.rotateLeft(a, 1) + Long.rotateLeft(b, 7) + Long.rotateLeft(c, 12) + Long.rotateLeft(d, 18);
        return merge(merge(merge(merge(hash, a), b), c), d);
    }

    private static long lane(int[] words, int at) {
        return Integer.toUnsignedLong(words[at]) | ((long) words[at + 1] << 32);
    }

    private static long round(long accumulator, long lane) {
        return Long.rotateLeft(accumulator + lane * PRIME_2, 31) * PRIME_1;
    }

    private static long merge(long hash, long accumulator) {
        return (hash ^ round(0, accumulator)) * PRIME_1 + PRIME_4;
    }
}
