package dev.kumite.net.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.net.InetSocketAddress;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Packs values with their most significant bit first. Allocates only to grow. */
public final class BitWriter {
    static final int NUMBER_GROUP_BITS = 7;

    /** Eight bytes of an array, at any index, in the order of the wire. */
    static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private byte[] bytes = new byte[64];
    private int position;

    /** The 64 bits that are being filled, of which those from the position on are 0. The array may lack them. */
    private long word;

    /** Empties it. */
    public BitWriter clear() {
        position = 0;
        word = 0;
        return this;
    }

    /** Writes the low bits of a value. */
    public BitWriter bits(long value, int count) {
        if (count == 0) {
            return this;
        }

        int used = position & (Long.SIZE - 1);
        long leading = value << (Long.SIZE - count);
        word |= leading >>> used;
        if (used + count >= Long.SIZE) {
            store();
            word = used == 0 ? 0 : leading << (Long.SIZE - used);
        }
        position += count;
        return this;
    }

    /** Writes one bit and returns it, so that what it announces can follow in an {@code if}. */
    public boolean flag(boolean set) {
        bits(set ? 1 : 0, 1);
        return set;
    }

    /** Writes eight bits. */
    public BitWriter octet(int value) {
        return bits(value, Byte.SIZE);
    }

    /** Writes 64 bits. */
    public BitWriter word(long value) {
        return bits(value, Long.SIZE);
    }

    /** Writes a number that is not negative, in groups of seven bits, lowest first, each after a bit for "more". */
    public BitWriter number(int value) {
        int rest = value;
        do {
            flag(rest >>> NUMBER_GROUP_BITS != 0);
            bits(rest, NUMBER_GROUP_BITS);
            rest >>>= NUMBER_GROUP_BITS;
        } while (rest != 0);
        return this;
    }

    /** Writes bytes whose count the reader knows. */
    public BitWriter raw(byte[] source, int from, int count) {
        for (int i = 0; i < count; i++) {
            octet(source[from + i]);
        }
        return this;
    }

    /** Writes bytes whose count the reader knows. */
    public BitWriter raw(byte[] source) {
        return raw(source, 0, source.length);
    }

    /** Writes a count, then that many bytes. */
    public BitWriter blob(byte[] source) {
        return number(source.length).raw(source);
    }

    /** Writes text as a blob of UTF-8. */
    public BitWriter text(String text) {
        return blob(text.getBytes(UTF_8));
    }

    /** Writes an IP address as a blob, then its port. */
    public BitWriter address(InetSocketAddress address) {
        return blob(address.getAddress().getAddress()).bits(address.getPort(), Short.SIZE);
    }

    /** Writes zeros up to the next whole byte. */
    public BitWriter align() {
        return bits(0, -position & (Byte.SIZE - 1));
    }

    /** Returns how many bits have been written. */
    public int position() {
        return position;
    }

    /** Takes back all that was written after a {@link #position()}. */
    public void rewind(int earlier) {
        store();
        position = earlier;
        word = (long) WORD.get(bytes, wordAt(position)) & ~(-1L >>> (position % Long.SIZE));
    }

    /** Returns how many bytes have been begun. */
    public int length() {
        return (position + Byte.SIZE - 1) / Byte.SIZE;
    }

    /** Returns the buffer itself, which is valid up to {@link #length()} and until the next write. */
    public byte[] array() {
        store();
        return bytes;
    }

    /** Returns a copy of what was written. */
    public byte[] toBytes() {
        return Arrays.copyOf(array(), length());
    }

    private void store() {
        int at = wordAt(position);
        if (at == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * at);
        }
        WORD.set(bytes, at, word);
    }

    /** Returns the index of the first byte of the word that holds a bit. */
    private static int wordAt(int bit) {
        return (bit & -Long.SIZE) / Byte.SIZE;
    }
}
