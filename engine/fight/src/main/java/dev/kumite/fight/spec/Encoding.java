package dev.kumite.fight.spec;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * The canonical bytes of a definition. They do not depend on a file's order of keys (the order of moves does count),
 * comments, looks or spelt-out defaults. Thread-safe.
 *
 * <p>After a version word, a spec is a count and then each key's name and value, sorted by name. Numbers are
 * little-endian 32-bit words, decimals are thousandths, and text, lists and tables begin with their length. A value
 * equal to its default is left out; defaults never change, so a key added later changes no existing encoding.
 */
public final class Encoding {
    private static final int VERSION = 1;
    private static final int MAX_DEPTH = 32;

    /** The longest encoding of one definition. It may rise, so it is no compile-time constant. */
    public static final int MAX_BYTES = Integer.valueOf(1 << 20);

    private ByteBuffer out = ByteBuffer.allocate(Byte.MAX_VALUE).order(ByteOrder.LITTLE_ENDIAN);

    private Encoding() {}

    /** Returns the version of the byte format that this build writes. */
    public static int version() {
        return VERSION;
    }

    /**
     * Encodes a definition whose inheritance and strengths are resolved.
     *
     * @throws ProblemException if that takes more than {@link #MAX_BYTES}
     */
    public static byte[] encode(Spec<?> spec) {
        var encoding = new Encoding();
        encoding.word(VERSION);
        encoding.spec(spec);
        return encoding.bytes();
    }

    /**
     * Reads what {@link #encode} wrote.
     *
     * @throws ProblemException if the bytes are damaged, too many or nested over 32 deep, or need a later version
     */
    public static <K> Spec<K> decode(Shape<K> shape, byte[] bytes) {
        requireWithinLimit(bytes.length);
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        try {
            int version = in.getInt();
            if (version != VERSION) {
                throw new ProblemException("the encoded " + shape.name() + " has version " + version
                        + " and this build reads version " + VERSION);
            }
            Spec<K> spec = readSpec(shape, in, 1);
            if (in.hasRemaining()) {
                throw new ProblemException("the encoded " + shape.name() + " has bytes after its end");
            }
            return spec;
        } catch (BufferUnderflowException e) {
            throw new ProblemException("the encoded " + shape.name() + " is cut short");
        }
    }

    private static void requireWithinLimit(int bytes) {
        if (bytes > MAX_BYTES) {
            throw new ProblemException("this definition is too large: its encoding is longer than the limit of "
                    + (MAX_BYTES >> 20) + " MB");
        }
    }

    private <K> void spec(Spec<K> spec) {
        var given = new TreeMap<String, byte[]>();
        for (Key<? super K, ?> key : spec.shape().keys()) {
            if (spec.has(key) && !key.isCosmetic()) {
                byte[] value = bytesOf(spec.get(key));
                if (key.fallback()
                        .filter(usual -> Arrays.equals(value, bytesOf(usual)))
                        .isEmpty()) {
                    given.put(key.name(), value);
                }
            }
        }
        word(given.size());
        given.forEach((name, value) -> {
            value(name);
            room(value.length).put(value);
        });
    }

    private static byte[] bytesOf(Object value) {
        var encoding = new Encoding();
        encoding.value(value);
        return encoding.bytes();
    }

    private void value(Object value) {
        if (value instanceof Integer whole) {
            word(whole);
        } else if (value instanceof Scalar.Decimal decimal) {
            word(decimal.thousandths());
        } else if (value instanceof Boolean flag) {
            word(flag ? 1 : 0);
        } else if (value instanceof Spec<?> spec) {
            spec(spec);
        } else if (value instanceof List<?> list) {
            word(list.size());
            list.forEach(this::value);
        } else if (value instanceof Map<?, ?> map) {
            word(map.size());
            map.forEach((name, entry) -> {
                value(name);
                value(entry);
            });
        } else {
            String text = value instanceof Enum<?> constant ? Key.spell(constant) : value.toString();
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            word(utf8.length);
            room(utf8.length).put(utf8);
        }
    }

    private void word(int value) {
        room(Integer.BYTES).putInt(value);
    }

    private ByteBuffer room(int bytes) {
        requireWithinLimit(out.position() + bytes);
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(2 * (out.position() + bytes))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(out.flip());
        }
        return out;
    }

    private byte[] bytes() {
        byte[] written = new byte[out.position()];
        out.get(0, written);
        return written;
    }

    private static <K> Spec<K> readSpec(Shape<K> shape, ByteBuffer in, int depth) {
        if (depth > MAX_DEPTH) {
            throw new ProblemException("the encoded " + shape.name() + " is nested more than " + MAX_DEPTH + " deep");
        }
        Spec<K> spec = shape.blank();
        for (Key<? super K, ?> key : shape.keys()) {
            if (key.isLaidOverABase()) {
                spec = spec.put(key, key.fallback().orElseThrow());
            }
        }
        for (int left = readCount(in); left > 0; left--) {
            String name = readText(in);
            Key<? super K, ?> key = shape.find(name)
                    .orElseThrow(() -> new ProblemException("the encoded " + shape.name() + " has the key "
                            + Wording.quote(name) + ", which this build does not know"));
            spec = spec.put(key, key.checked(readValue(key, in, depth + 1)));
        }
        return spec;
    }

    private static Object readValue(Key<?, ?> key, ByteBuffer in, int depth) {
        return switch (key.kind()) {
            case WHOLE -> in.getInt();
            case DECIMAL -> new Scalar.Decimal(in.getInt());
            case FLAG -> in.getInt() != 0;
            case TEXT -> readText(in);
            case FORMULA -> new Scalar.Formula(readText(in));
            case CHOICE -> key.parse(readText(in));
            case CHILD -> readSpec(key.inner(), in, depth);
            case NAMES -> readList(key, in, () -> readText(in));
            case ITEMS -> readList(key, in, () -> readSpec(key.inner(), in, depth));
            case TEXTS -> readMap(key, in, () -> readText(in));
            case TABLE -> readMap(key, in, () -> readSpec(key.inner(), in, depth));
        };
    }

    private static List<Object> readList(Key<?, ?> key, ByteBuffer in, Supplier<Object> item) {
        var list = new ArrayList<Object>();
        for (int left = key.checkedCount(readCount(in)); left > 0; left--) {
            list.add(item.get());
        }
        return list;
    }

    private static Map<String, Object> readMap(Key<?, ?> key, ByteBuffer in, Supplier<Object> entry) {
        var map = new LinkedHashMap<String, Object>();
        for (int left = key.checkedCount(readCount(in)); left > 0; left--) {
            map.put(readText(in), entry.get());
        }
        return map;
    }

    private static String readText(ByteBuffer in) {
        byte[] utf8 = new byte[readCount(in)];
        in.get(utf8);
        return new String(utf8, StandardCharsets.UTF_8);
    }

    private static int readCount(ByteBuffer in) {
        int count = in.getInt();
        if (count < 0 || count > in.remaining()) {
            throw new BufferUnderflowException();
        }
        return count;
    }
}
