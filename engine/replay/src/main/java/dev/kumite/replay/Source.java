package dev.kumite.replay;

import dev.kumite.core.problem.ProblemException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Reads little-endian values, refusing any that would pass the end. No count is trusted before it is checked. */
final class Source {
    /** UTF-8 takes at most three bytes for one UTF-16 unit. */
    private static final int LONGEST_TEXT_BYTES = 3 * ReplayInfo.MAX_TEXT;

    private final byte[] bytes;
    private final String what;
    private int at;

    /** Messages call the bytes {@code what}. */
    Source(byte[] bytes, String what) {
        this.bytes = bytes;
        this.what = what;
    }

    int position() {
        return at;
    }

    int remaining() {
        return bytes.length - at;
    }

    void skip(int count) {
        if (count < 0 || count > remaining()) {
            throw new ProblemException(what + " is cut short: it ends at byte " + bytes.length);
        }
        at += count;
    }

    int int8() {
        skip(1);
        return Byte.toUnsignedInt(bytes[at - 1]);
    }

    int int32() {
        return int8() | int8() << 8 | int8() << 16 | int8() << 24;
    }

    long int64() {
        return Integer.toUnsignedLong(int32()) | (long) int32() << Integer.SIZE;
    }

    long varint() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int part = int8();
            value |= (part & 0x7FL) << shift;
            if (part < 0x80) {
                return value;
            }
        }
        throw new ProblemException(what + " has a number of over 64 bits");
    }

    /** Reads a count of things, each of which takes at least this many of the bytes that are left. */
    int count(String things, int bytesEach) {
        long count = Integer.toUnsignedLong(int32());
        if (count * bytesEach > remaining()) {
            throw new ProblemException(
                    "a count of " + count + " " + things + " overruns " + what + ", which is cut short or damaged");
        }
        return (int) count;
    }

    String tag() {
        return new String(raw(Format.TAG_BYTES), StandardCharsets.ISO_8859_1);
    }

    String text() {
        int length = count("bytes of text", 1);
        if (length > LONGEST_TEXT_BYTES) {
            throw new ProblemException(
                    what + " has a text of " + length + " bytes; the limit is " + ReplayInfo.MAX_TEXT + " characters");
        }
        byte[] utf8 = raw(length);
        String text = ReplayInfo.checked(new String(utf8, StandardCharsets.UTF_8));
        if (!Arrays.equals(utf8, text.getBytes(StandardCharsets.UTF_8))) {
            throw new ProblemException(what + " has text that is not UTF-8, so it is damaged");
        }
        return text;
    }

    byte[] raw(int count) {
        skip(count);
        return Arrays.copyOfRange(bytes, at - count, at);
    }

    /** Reads a CRC-32, and holds it against the bytes from a position up to it. */
    void requireCrc(int from, String of) {
        var crc = new CRC32();
        crc.update(bytes, from, at - from);
        if (int32() != (int) crc.getValue()) {
            throw new ProblemException(of + " has a bad CRC, so the file is damaged");
        }
    }

    void requireEnd() {
        if (remaining() > 0) {
            throw new ProblemException(what + " has " + remaining() + " trailing bytes");
        }
    }
}
