package dev.kumite.replay;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Writes little-endian values to a growing array. */
final class Sink {
    private byte[] bytes;
    private int size;

    Sink() {
        this(256);
    }

    /** Makes one that allocates nothing for its first so many bytes. */
    Sink(int capacity) {
        bytes = new byte[capacity];
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    Sink int8(int value) {
        room(1);
        bytes[size++] = (byte) value;
        return this;
    }

    Sink int32(int value) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int8(value >>> shift);
        }
        return this;
    }

    Sink int64(long value) {
        return int32((int) value).int32((int) (value >>> Integer.SIZE));
    }

    /** Writes seven bits a byte, lowest first, with the top bit set on all but the last. */
    Sink varint(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            int8((int) rest | 0x80);
        }
        return int8((int) rest);
    }

    Sink tag(String letters) {
        return raw(letters.getBytes(StandardCharsets.US_ASCII));
    }

    Sink text(String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        return int32(utf8.length).raw(utf8);
    }

    Sink raw(byte[] more) {
        room(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    /** Ends with the CRC-32 of all that was written, and returns it all. */
    byte[] sealed() {
        var crc = new CRC32();
        crc.update(bytes, 0, size);
        return int32((int) crc.getValue()).toArray();
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void room(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
        }
    }
}
