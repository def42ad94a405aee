package dev.kumite.fight.spec;

import dev.kumite.fight.spec.Key.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Declares the keys of a {@link Shape}. Not thread-safe: a class keeps its builder private, and uses it only for its
 * constants.
 *
 * <pre>{@code
 * private static final ShapeBuilder<HatDef> KEYS = new ShapeBuilder<>("hat");
 * public static final Shape<HatDef> SHAPE = KEYS.shape();
 * public static final Key<HatDef, Scalar.Decimal> BRIM = KEYS.size("brim").required().is("Its width.");
 * }</pre>
 *
 * @param <K> the class that declares them
 */
public final class ShapeBuilder<K> {
    private static final int MAX_TICKS = 100_000;
    private static final int MAX_CENTIMETRES = 10_000;
    private static final int MAX_SPEED = 500;
    private static final int MAX_RATIO = 10;

    private final Shape<K> shape;

    /** Starts a shape. Messages call it by this name. */
    public ShapeBuilder(String name) {
        shape = new Shape<>(name);
    }

    /** Starts a shape that has another's keys too. */
    public ShapeBuilder(String name, Shape<? super K> inherited) {
        this(name);
        inherited.keys().forEach(shape::add);
    }

    /** Returns the shape, which gains each key as it is declared. */
    public Shape<K> shape() {
        return shape;
    }

    /** Declares a whole number. */
    public Draft<K, Integer> whole(String key, int min, int max) {
        return new Draft<K, Integer>(shape, key, Kind.WHOLE).range(min, max);
    }

    /** Declares a number of ticks. */
    public Draft<K, Integer> ticks(String key) {
        return whole(key, 0, MAX_TICKS);
    }

    /** Declares a decimal. */
    public Draft<K, Scalar.Decimal> decimal(String key, int min, int max) {
        return new Draft<K, Scalar.Decimal>(shape, key, Kind.DECIMAL).range(min, max);
    }

    /** Declares a size in centimetres. */
    public Draft<K, Scalar.Decimal> size(String key) {
        return decimal(key, 0, MAX_CENTIMETRES);
    }

    /** Declares an offset in centimetres, which may be negative. */
    public Draft<K, Scalar.Decimal> offset(String key) {
        return decimal(key, -MAX_CENTIMETRES, MAX_CENTIMETRES);
    }

    /** Declares a speed in centimetres a tick, or a change of speed in each tick. */
    public Draft<K, Scalar.Decimal> speed(String key) {
        return decimal(key, 0, MAX_SPEED);
    }

    /** Declares a speed that may be negative. */
    public Draft<K, Scalar.Decimal> velocity(String key) {
        return decimal(key, -MAX_SPEED, MAX_SPEED);
    }

    /** Declares a multiplier. */
    public Draft<K, Scalar.Decimal> ratio(String key) {
        return decimal(key, 0, MAX_RATIO);
    }

    /** Declares an integer expression. */
    public Draft<K, Scalar.Formula> formula(String key) {
        return new Draft<>(shape, key, Kind.FORMULA);
    }

    /** Declares a switch. */
    public Draft<K, Boolean> flag(String key) {
        return new Draft<>(shape, key, Kind.FLAG);
    }

    /** Declares a name or other text. */
    public Draft<K, String> text(String key) {
        return new Draft<>(shape, key, Kind.TEXT);
    }

    /** Declares one of an enum's constants. */
    public <E extends Enum<E>> Draft<K, E> choice(String key, E[] constants) {
        var draft = new Draft<K, E>(shape, key, Kind.CHOICE);
        draft.choices = List.of(constants);
        return draft;
    }

    /** Declares a list of names, empty by default. */
    public Draft<K, List<String>> names(String key) {
        return new Draft<K, List<String>>(shape, key, Kind.NAMES).or(List.of());
    }

    /** Declares text by name, empty by default. */
    public Draft<K, Map<String, String>> texts(String key) {
        return new Draft<K, Map<String, String>>(shape, key, Kind.TEXTS).or(Collections.emptyMap());
    }

    /** Declares a nested definition that may be absent. */
    public <C> Draft<K, Spec<C>> child(String key, Shape<C> inner) {
        return new Draft<K, Spec<C>>(shape, key, Kind.CHILD).of(inner);
    }

    /** Declares a nested group of settings, each of which has its own default. */
    public <C> Draft<K, Spec<C>> section(String key, Shape<C> inner) {
        return child(key, inner).or(inner.blank());
    }

    /** Declares a list of definitions, empty by default. */
    public <C> Draft<K, List<Spec<C>>> items(String key, Shape<C> inner) {
        return new Draft<K, List<Spec<C>>>(shape, key, Kind.ITEMS).of(inner).or(List.of());
    }

    /** Declares definitions by name, empty by default. */
    public <C> Draft<K, Map<String, Spec<C>>> table(String key, Shape<C> inner) {
        return new Draft<K, Map<String, Spec<C>>>(shape, key, Kind.TABLE)
                .of(inner)
                .or(Collections.emptyMap());
    }

    /** A key being declared. {@link #is} ends the declaration. */
    public static final class Draft<K, V> {
        private final Shape<K> shape;
        final String name;
        final Kind kind;
        int min;
        int max;
        List<Enum<?>> choices = List.of();

        @Nullable
        Shape<?> inner;

        @Nullable
        V fallback;

        boolean required;
        boolean cosmetic;
        boolean laidOverABase;
        int mostItems = Key.MAX_ITEMS;
        String insteadOf = "";

        private Draft(Shape<K> shape, String name, Kind kind) {
            this.shape = shape;
            this.name = name;
            this.kind = kind;
        }

        private Draft<K, V> range(int least, int greatest) {
            min = least;
            max = greatest;
            return this;
        }

        private Draft<K, V> of(Shape<?> specs) {
            inner = specs;
            return this;
        }

        /** Gives the default. Stored files rely on it, so it never changes once released. */
        public Draft<K, V> or(V value) {
            fallback = value;
            return this;
        }

        /** Gives the default as an author would write it. */
        public Draft<K, V> orAsWritten(String text) {
            return or(new Key<>(this, "").parse(text));
        }

        /** Makes a definition incomplete without this key. */
        public Draft<K, V> required() {
            required = true;
            return this;
        }

        /** Marks the key as only for presentation. */
        public Draft<K, V> cosmetic() {
            cosmetic = true;
            return this;
        }

        /** Allows a list or a table fewer items than {@link Key#MAX_ITEMS}. */
        public Draft<K, V> atMost(int items) {
            mostItems = items;
            return this;
        }

        /**
         * Marks a key that baking lays over a base which may say otherwise, so that its default and its absence differ.
         * Decoding gives it its default outright.
         */
        public Draft<K, V> laidOverABase() {
            laidOverABase = true;
            return this;
        }

        /** Marks the key as another way to say what an earlier key says. One that is inherited gives way. */
        public Draft<K, V> insteadOf(Key<? super K, ?> other) {
            insteadOf = other.name();
            return this;
        }

        /** Describes the key for authors and adds it to its shape. */
        public Key<K, V> is(String description) {
            var key = new Key<>(this, description);
            shape.add(key);
            return key;
        }
    }
}
