package dev.kumite.net.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kumite.core.problem.Wording;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads what a {@link BitWriter} wrote. Every method throws {@link Malformed} rather than read past the end. */
public final class BitReader {
    // A position's byte, and its bit within that. A signed division would cost more.
    private static final int BYTE_SHIFT = 3;
    private static final int BIT_MASK = Byte.SIZE - 1;

    private final byte[] bytes;
    private int position;
    private int end;

    /** Reads all of an array. */
    public BitReader(byte[] bytes) {
        this.bytes = bytes;
        end = bytes.length * Byte.SIZE;
    }

    /** Starts again, on a range of the same array. */
    public BitReader over(int fromByte, int toByte) {
        position = fromByte * Byte.SIZE;
        end = toByte * Byte.SIZE;
        return this;
    }

    /** Reads up to 64 bits. */
    public long bits(int count) {
        Malformed.unless(count <= end - position, "it ends too soon");
        if (count > Integer.SIZE) {
            return bits(count - Integer.SIZE) << Integer.SIZE | bits(Integer.SIZE);
        }
        long leading = ahead();
        position += count;
        return count == 0 ? 0 : leading >>> (Long.SIZE - count);
    }

    /** Returns the next 57 bits or more, at the top. */
    private long ahead() {
        return wordAt(position >> BYTE_SHIFT) << (position & BIT_MASK);
    }

    /** Returns eight bytes, with zeros for any that the array lacks. */
    private long wordAt(int index) {
        if (index + Long.BYTES <= bytes.length) {
            return (long) BitWriter.WORD.get(bytes, index);
        }
        long word = 0;
        for (int i = index; i < index + Long.BYTES; i++) {
            word = word << Byte.SIZE | (i < bytes.length ? Byte.toUnsignedInt(bytes[i]) : 0);
        }
        return word;
    }

    /** Reads up to 32 bits. */
    public int small(int count) {
        return (int) bits(count);
    }

    /** Reads one bit. */
    public boolean flag() {
        Malformed.unless(position < end, "it ends too soon");
        int bit = position++;
        return (byte) (bytes[bit >> BYTE_SHIFT] << (bit & BIT_MASK)) < 0;
    }

    /** Reads past the 0 bits that come next, and returns how many: at most this many, and at most 32. */
    public int zeros(int most) {
        int count = Math.min(Long.numberOfLeadingZeros(ahead()), Math.min(most, Integer.SIZE));
        Malformed.unless(count <= end - position, "it ends too soon");
        position += count;
        return count;
    }

    /** Reads eight bits, unsigned. */
    public int octet() {
        return small(Byte.SIZE);
    }

    /** Reads 64 bits. */
    public long word() {
        return bits(Long.SIZE);
    }

    /** Reads a number from 0 to a limit. */
    public int number(int most) {
        return number(most, "a number is past its limit");
    }

    /** Reads a number from 0 to a limit, past which it says this. */
    public int number(int most, String otherwise) {
        long value = 0;
        boolean more = true;
        for (int shift = 0; more; shift += BitWriter.NUMBER_GROUP_BITS) {
            Malformed.unless(shift < Integer.SIZE, "a number is too long");
            more = flag();
            value |= bits(BitWriter.NUMBER_GROUP_BITS) << shift;
        }
        Malformed.unless(value <= most, otherwise);
        return (int) value;
    }

    /** Reads any number. */
    public int number() {
        return number(Integer.MAX_VALUE);
    }

    /** Reads a known count of bytes. */
    public byte[] raw(int count) {
        Malformed.unless(count <= (end - position) / Byte.SIZE, "it ends too soon");
        byte[] read = new byte[count];
        for (int i = 0; i < count; i++) {
            read[i] = (byte) octet();
        }
        return read;
    }

    /** Reads a blob of at most this many bytes. */
    public byte[] blob(int mostBytes) {
        return raw(number(mostBytes));
    }

    /** Reads text of at most this many bytes. Others wrote it, so its control characters are replaced. */
    public String text(int mostBytes) {
        String text = Wording.plain(new String(blob(mostBytes), UTF_8));
        // A broken byte's stand-in is longer than it, and the text may be passed on to a reader with this limit.
        Malformed.unless(text.getBytes(UTF_8).length <= mostBytes, "a text is not UTF-8");
        return text;
    }

    /** Reads an IP address and a port. */
    public InetSocketAddress address() {
        try {
            return new InetSocketAddress(InetAddress.getByAddress(blob(Byte.MAX_VALUE)), small(Short.SIZE));
        } catch (UnknownHostException e) {
            throw new Malformed("an address is neither IPv4 nor IPv6");
        }
    }

    /** Reads a count, then that many of something. */
    public <T> List<T> list(int most, Function<BitReader, T> element) {
        var list = new ArrayList<T>();
        for (int left = number(most); left > 0; left--) {
            list.add(element.apply(this));
        }
        return List.copyOf(list);
    }
}
