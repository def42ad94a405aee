package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** A stretch of a little-endian binary file. Reading past its end is refused with a problem that names it. */
final class Bytes {
    private final Location file;
    private final String name;
    private final ByteBuffer data;

    private Bytes(Location file, String name, ByteBuffer data) {
        this.file = file;
        this.name = name;
        this.data = data.order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns a whole file, which must start with a signature. */
    static Bytes of(String file, byte[] bytes, String signature, String kind) {
        var whole = new Bytes(Location.of(file), "the file", ByteBuffer.wrap(bytes));
        if (!whole.startsWith(signature.substring(0, Math.min(signature.length(), bytes.length)))) {
            throw new ProblemException(whole.file, "this is not " + kind + ": it does not start with " + signature);
        }
        return whole;
    }

    /** Returns a stretch of this one, with the name that its problems give it. */
    Bytes part(String name, long offset, long length) {
        if (offset + length > size()) {
            throw refusal("is cut short: it has " + size() + " bytes, and " + name + " needs " + (offset + length));
        }
        return new Bytes(file, name, data.slice((int) offset, (int) length));
    }

    /** Returns what follows an offset. */
    Bytes from(int offset) {
        require(offset);
        return part(name, offset, size() - offset);
    }

    int size() {
        return data.limit();
    }

    boolean startsWith(String text) {
        return size() >= text.length() && IntStream.range(0, text.length()).allMatch(i -> u8(i) == text.charAt(i));
    }

    int u8(int at) {
        require(at + 1L);
        return data.get(at) & 0xFF;
    }

    int s16(int at) {
        require(at + 2L);
        return data.getShort(at);
    }

    int u16(int at) {
        return s16(at) & 0xFFFF;
    }

    long u32(int at) {
        require(at + 4L);
        return Integer.toUnsignedLong(data.getInt(at));
    }

    /** Returns a copy of its first bytes. */
    byte[] copy(int length) {
        require(length);
        byte[] copy = new byte[length];
        data.get(0, copy);
        return copy;
    }

    void require(long length) {
        if (length > size()) {
            throw refusal("is cut short: its data ends too soon");
        }
    }

    /** Returns a refusal that starts with its name. */
    ProblemException refusal(String predicate) {
        return new ProblemException(file, name + " " + predicate);
    }

    /** Notes a warning that starts with its name. */
    void warn(String predicate, Problems warnings) {
        warnings.add(file, name + " " + predicate);
    }
}
