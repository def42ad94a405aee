package dev.kumite.fight.spec;

import dev.kumite.fight.spec.Key.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The keys of one kind of definition. A class declares them in its constants, and they never change afterwards. From
 * then on it is immutable.
 *
 * @param <K> the class that declares them
 */
public final class Shape<K> {
    private static final int MAX_TICKS = 100_000;
    private static final int MAX_CENTIMETRES = 10_000;
    private static final int MAX_SPEED = 500;
    private static final int MAX_RATIO = 10;

    private final String name;
    private final List<Key<? super K, ?>> keys = new ArrayList<>();

    /** Starts a shape. Messages call it by this name. */
    public Shape(String name) {
        this.name = name;
    }

    /** Starts a shape that has another's keys too. */
    public Shape(String name, Shape<? super K> inherited) {
        this(name);
        keys.addAll(inherited.keys);
    }

    /** Returns what messages call it, such as {@code move}. */
    public String name() {
        return name;
    }

    /** Returns its keys, as declared. */
    public List<Key<? super K, ?>> keys() {
        return Collections.unmodifiableList(keys);
    }

    /** Finds a key by name, in any letter case. */
    public Optional<Key<? super K, ?>> find(String keyName) {
        return keys.stream().filter(key -> key.name().equalsIgnoreCase(keyName)).findFirst();
    }

    /** Returns the key that a lone word stands for, when that is the only one required: {@code spawn: fireball}. */
    public Optional<Key<? super K, ?>> shorthand() {
        List<Key<? super K, ?>> required = keys.stream().filter(Key::isRequired).toList();
        return required.size() == 1 && required.get(0).kind() == Kind.TEXT
                ? Optional.of(required.get(0))
                : Optional.empty();
    }

    /** Returns a definition with nothing set. */
    public Spec<K> blank() {
        return new Spec<>(this);
    }

    /** Declares a whole number. */
    public Draft<K, Integer> whole(String key, int min, int max) {
        return new Draft<K, Integer>(this, key, Kind.WHOLE).range(min, max);
    }

    /** Declares a number of ticks. */
    public Draft<K, Integer> ticks(String key) {
        return whole(key, 0, MAX_TICKS);
    }

    /** Declares a decimal. */
    public Draft<K, Scalar.Decimal> decimal(String key, int min, int max) {
        return new Draft<K, Scalar.Decimal>(this, key, Kind.DECIMAL).range(min, max);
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
        return new Draft<>(this, key, Kind.FORMULA);
    }

    /** Declares a switch. */
    public Draft<K, Boolean> flag(String key) {
        return new Draft<>(this, key, Kind.FLAG);
    }

    /** Declares a name or other text. */
    public Draft<K, String> text(String key) {
        return new Draft<>(this, key, Kind.TEXT);
    }

    /** Declares one of an enum's constants. */
    public <E extends Enum<E>> Draft<K, E> choice(String key, E[] constants) {
        var draft = new Draft<K, E>(this, key, Kind.CHOICE);
        draft.choices = List.of(constants);
        return draft;
    }

    /** Declares a list of names, empty by default. */
    public Draft<K, List<String>> names(String key) {
        return new Draft<K, List<String>>(this, key, Kind.NAMES).or(List.of());
    }

    /** Declares text by name, empty by default. */
    public Draft<K, Map<String, String>> texts(String key) {
        return new Draft<K, Map<String, String>>(this, key, Kind.TEXTS).or(Collections.emptyMap());
    }

    /** Declares a nested definition that may be absent. */
    public <C> Draft<K, Spec<C>> child(String key, Shape<C> inner) {
        return new Draft<K, Spec<C>>(this, key, Kind.CHILD).of(inner);
    }

    /** Declares a nested group of settings, each of which has its own default. */
    public <C> Draft<K, Spec<C>> section(String key, Shape<C> inner) {
        return child(key, inner).or(inner.blank());
    }

    /** Declares a list of definitions, empty by default. */
    public <C> Draft<K, List<Spec<C>>> items(String key, Shape<C> inner) {
        return new Draft<K, List<Spec<C>>>(this, key, Kind.ITEMS).of(inner).or(List.of());
    }

    /** Declares definitions by name, empty by default. */
    public <C> Draft<K, Map<String, Spec<C>>> table(String key, Shape<C> inner) {
        return new Draft<K, Map<String, Spec<C>>>(this, key, Kind.TABLE)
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
            shape.keys.add(key);
            return key;
        }
    }
}
