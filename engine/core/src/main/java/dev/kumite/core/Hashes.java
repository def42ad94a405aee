package dev.kumite.core;

import java.util.HexFormat;

/**
 * Hashes that are the same on every machine. They detect accidents, not attacks. Thread-safe.
 *
 * <p>{@link #add} and {@link #fnv1a} end up in users' files, so their results never change.
 */
public final class Hashes {
    /** The hash of nothing, which {@link #add} extends. */
    public static final long START = 0xCBF29CE484222325L;

    private static final long FNV_PRIME = 0x100000001B3L;
    private static final long ODD = 0x9E3779B97F4A7C15L;
    private static final long OTHER_ODD = 0xBF58476D1CE4E5B9L;
    private static final int LANES = 4;

    private Hashes() {}

    /** Extends a hash with a number. Allocates nothing. */
    public static long add(long hash, long value) {
        return scramble(hash * ODD + value + 1);
    }

    /** Extends a hash with text. Allocates nothing. */
    public static long add(long hash, String text) {
        long extended = add(hash, text.length());
        for (int i = 0; i < text.length(); i++) {
            extended = (extended ^ text.charAt(i)) * FNV_PRIME;
        }
        return scramble(extended);
    }

    /** Returns the 64-bit FNV-1a hash, which a tool in any language can compute in three lines. */
    public static long fnv1a(byte[] bytes) {
        long hash = START;
        for (byte b : bytes) {
            hash = (hash ^ Byte.toUnsignedInt(b)) * FNV_PRIME;
        }
        return hash;
    }

    /** Returns a hash as 16 hexadecimal digits. */
    public static String hex(long hash) {
        return HexFormat.of().toHexDigits(hash);
    }

    /** Four independent lanes keep the multiplier busy. Each round is a bijection, so one changed cell always shows. */
    static long ofCells(int[] cells) {
        long a = 1;
        long b = 2;
        long c = 3;
        long d = 4;
        int i = 0;
        for (; i <= cells.length - 2 * LANES; i += 2 * LANES) {
            a = round(a, cells[i], cells[i + 1]);
            b = round(b, cells[i + 2], cells[i + 3]);
            c = round(c, cells[i + 4], cells[i + 5]);
            d = round(d, cells[i + 6], cells[i + 7]);
        }
        for (; i < cells.length; i++) {
            a = round(a, cells[i], 0);
        }
        return add(add(add(add(START, a), b), c), d);
    }

    private static long round(long lane, int low, int high) {
        return Long.rotateLeft(lane + (low + ((long) high << Integer.SIZE)) * ODD, 29) * OTHER_ODD;
    }

    static long scramble(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
