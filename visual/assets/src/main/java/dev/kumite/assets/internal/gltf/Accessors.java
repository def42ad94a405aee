package dev.kumite.assets.internal.gltf;

import dev.kumite.assets.internal.Json;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** Decodes typed arrays, whether packed, interleaved or sparse, into floats. */
final class Accessors {
    /** 256 MB of floats. */
    private static final int MAX_NUMBERS = 1 << 26;

    /** What a use counts for at least, since one with no elements takes time too. */
    private static final int LEAST_COST = 32;

    /** The shape of an element, by glTF's name for it. */
    enum Shape {
        SCALAR(1),
        VEC2(2),
        VEC3(3),
        VEC4(4),
        MAT4(16);

        final int width;

        Shape(int width) {
            this.width = width;
        }
    }

    private enum Component {
        BYTE(5120, Byte.BYTES, Byte.MAX_VALUE),
        UNSIGNED_BYTE(5121, Byte.BYTES, 0xFF),
        SHORT(5122, Short.BYTES, Short.MAX_VALUE),
        UNSIGNED_SHORT(5123, Short.BYTES, 0xFFFF),
        UNSIGNED_INT(5125, Integer.BYTES, 1),
        FLOAT(5126, Float.BYTES, 1);

        final int code;
        final int bytes;

        /** The value that stands for 1 in a normalised accessor. */
        final int unit;

        Component(int code, int bytes, int unit) {
            this.code = code;
            this.bytes = bytes;
            this.unit = unit;
        }

        static Component of(Json owner) {
            Json code = owner.get("componentType");
            return Stream.of(values())
                    .filter(component -> component.code == code.whole())
                    .findFirst()
                    .orElseThrow(() -> code.refusal("is " + code.whole() + ", which is no type of number in glTF"));
        }

        double read(ByteBuffer in, int at) {
            return switch (this) {
                case BYTE -> in.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(in.get(at));
                case SHORT -> in.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(in.getShort(at));
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(in.getInt(at));
                case FLOAT -> in.getFloat(at);
            };
        }
    }

    /** Elements that are known to lie inside their bytes. */
    private record Elements(ByteBuffer bytes, int offset, int stride, Component component) {
        double get(int element, int part) {
            return component.read(bytes, offset + element * stride + part * component.bytes);
        }

        float[] first(int count, int width) {
            float[] values = new float[count * width];
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) get(i / width, i % width);
            }
            return values;
        }
    }

    final Budget numbers = new Budget(MAX_NUMBERS, "numbers");
    private final Json all;
    private final Buffers buffers;

    Accessors(Json root, Buffers buffers) {
        all = root.get("accessors");
        this.buffers = buffers;
    }

    /** Returns which of the allowed types the accessor with an index has. */
    Shape typeOf(Json index, Shape... allowed) {
        Json type = index.in(all).get("type");
        return Stream.of(allowed)
                .filter(candidate -> candidate.name().equals(type.text()))
                .findFirst()
                .orElseThrow(() -> index.refusal("names " + index.in(all).path() + ", whose type must be "
                        + String.join(
                                " or ", Stream.of(allowed).map(Shape::name).toList())));
    }

    /** Reads an accessor that must have an element for each of some things. */
    float[] read(Json index, Shape type, int count) {
        int found = count(index);
        if (found != count) {
            throw index.refusal("names an accessor of " + found + " elements, where " + count + " are needed");
        }
        return read(index, type);
    }

    int count(Json index) {
        return index.in(all).get("count").whole();
    }

    float[] read(Json index, Shape type) {
        Json accessor = index.in(all);
        int width = typeOf(index, type).width;
        int count = count(index);
        Component component = Component.of(accessor);
        numbers.spend(Math.max(LEAST_COST, (long) count * width), accessor);
        float[] values = accessor.get("bufferView").exists()
                ? elements(accessor, component, width, count).first(count, width)
                : new float[count * width];
        if (accessor.get("sparse").exists()) {
            substitute(accessor.get("sparse"), component, width, values);
        }
        if (accessor.get("normalized").isTrue() && component.unit > 1) {
            for (int i = 0; i < values.length; i++) {
                values[i] = Math.max(-1, values[i] / component.unit);
            }
        }
        return values;
    }

    private void substitute(Json sparse, Component component, int width, float[] into) {
        int count = sparse.get("count").whole();
        sparse.get("count").expect(count <= into.length / width, "at most the accessor's own count");
        Elements places = elements(sparse.get("indices"), Component.of(sparse.get("indices")), 1, count);
        Elements values = elements(sparse.get("values"), component, width, count);
        for (int i = 0; i < count; i++) {
            double place = places.get(i, 0);
            if (!(place >= 0 && place * width < into.length && place == Math.floor(place))) {
                throw sparse.get("indices").refusal("has an index outside its accessor");
            }
            for (int part = 0; part < width; part++) {
                into[((int) place) * width + part] = (float) values.get(i, part);
            }
        }
    }

    private Elements elements(Json owner, Component component, int width, int count) {
        Json view = buffers.viewOf(owner);
        ByteBuffer bytes = buffers.slice(view);
        int size = width * component.bytes;
        int stride = Math.max(size, view.get("byteStride").whole(0));
        int offset = owner.get("byteOffset").whole(0);
        long end = offset + (count - 1L) * stride + size;
        if (end > bytes.limit()) {
            throw owner.refusal("needs " + end + " bytes, but " + view.path() + " has " + bytes.limit());
        }
        return new Elements(bytes, offset, stride, component);
    }
}
