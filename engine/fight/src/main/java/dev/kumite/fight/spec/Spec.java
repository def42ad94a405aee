package dev.kumite.fight.spec;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A definition as its author gave it: values by key, each with its place in a file. Immutable; every {@code with}
 * returns a changed copy, so one definition is easily the base of several.
 *
 * <pre>{@code
 * Spec<MoveDef> jab = MoveDef.BLANK.with(INPUT, "5LP").with(STARTUP, 4).with(ACTIVE, 3).with(RECOVERY, 7);
 * }</pre>
 *
 * @param <K> the class whose constants are its keys
 */
public final class Spec<K> {
    /** A scalar that has one value for each strength of its move. */
    record Each(List<?> values) {}

    private final Shape<K> shape;
    final SortedMap<String, Object> values;
    final SortedMap<String, Location> places;

    Spec(Shape<K> shape) {
        this(shape, new TreeMap<>(), new TreeMap<>());
    }

    Spec(Shape<K> shape, SortedMap<String, Object> values, SortedMap<String, Location> places) {
        this.shape = shape;
        this.values = values;
        this.places = places;
    }

    /** Returns the keys that it can have. */
    public Shape<K> shape() {
        return shape;
    }

    /** Returns whether the author gave this key. */
    public boolean has(Key<? super K, ?> key) {
        return values.containsKey(key.name());
    }

    /** Returns the value given, else the key's default, else nothing. A value that varies by strength gives its first. */
    public <V> Optional<V> find(Key<? super K, V> key) {
        Object value = values.get(key.name());
        if (value == null) {
            return key.fallback();
        }
        return Optional.of(key.cast(value instanceof Each each ? each.values().get(0) : value));
    }

    /**
     * Returns the value given, else the key's default.
     *
     * @throws ProblemException if there is neither
     */
    public <V> V get(Key<? super K, V> key) {
        return find(key).orElseThrow(() -> new ProblemException(where(), missing(key)));
    }

    /** Returns a decimal in thousandths. */
    public int fixed(Key<? super K, Scalar.Decimal> key) {
        return get(key).thousandths();
    }

    /** Returns a decimal in thousandths, or another value when it is absent. */
    public int fixed(Key<? super K, Scalar.Decimal> key, int otherwise) {
        return find(key).map(Scalar.Decimal::thousandths).orElse(otherwise);
    }

    /**
     * Sets a value.
     *
     * @throws ProblemException if it is out of the key's range
     */
    public <V> Spec<K> with(Key<? super K, V> key, V value) {
        return put(key, key.checked(value));
    }

    /** Sets a decimal or an expression to a whole number. */
    public Spec<K> with(Key<? super K, ? extends Scalar> key, int whole) {
        return with(key, Integer.toString(whole));
    }

    /** Sets a decimal or an expression from its text. */
    public Spec<K> with(Key<? super K, ? extends Scalar> key, String text) {
        return put(key, key.parse(text));
    }

    /** Sets a scalar to one value for each strength of the move that it is in. */
    public <V> Spec<K> withEach(Key<? super K, V> key, List<V> byStrength) {
        if (!key.kind().isScalar() || byStrength.isEmpty()) {
            throw new ProblemException(key + " needs a value");
        }
        return put(key, new Each(byStrength.stream().map(key::checked).toList()));
    }

    /** Adds an item to the end of a list. */
    public <T> Spec<K> plus(Key<? super K, List<T>> key, T item) {
        var items = new ArrayList<>(get(key));
        items.add(item);
        return with(key, items);
    }

    /** Adds or replaces one entry of a table. */
    public <T> Spec<K> plus(Key<? super K, Map<String, T>> key, String name, T entry) {
        var entries = new LinkedHashMap<>(get(key));
        entries.put(name, entry);
        return with(key, entries);
    }

    /** Removes a value. */
    public Spec<K> without(Key<? super K, ?> key) {
        var fewer = new TreeMap<>(values);
        fewer.remove(key.name());
        return new Spec<>(shape, fewer, places);
    }

    /** Notes where the definition begins. */
    public Spec<K> at(Location location) {
        return place("", location);
    }

    /** Notes where a key's value stands. */
    public Spec<K> at(Key<? super K, ?> key, Location location) {
        return place(key.name(), location);
    }

    /** Notes where each name in a key's list or table stands. */
    public Spec<K> at(Key<? super K, ?> key, Map<String, Location> byName) {
        var more = new TreeMap<>(places);
        byName.forEach((name, location) -> more.put(key.name() + "/" + name, location));
        return new Spec<>(shape, values, more);
    }

    /** Returns where the definition begins. */
    public Location where() {
        return places.getOrDefault("", Location.NOWHERE);
    }

    /** Returns where a key's value stands, or failing that where the definition begins. */
    public Location where(Key<? super K, ?> key) {
        return places.getOrDefault(key.name(), where());
    }

    /** Returns where one name in a key's list or table stands. */
    public Location where(Key<? super K, ?> key, String name) {
        return places.getOrDefault(key.name() + "/" + name, where(key));
    }

    /**
     * Returns this definition with what it leaves out inherited from a base. Nested definitions and tables merge name by
     * name; lists and scalars replace.
     */
    public Spec<K> over(Spec<K> base) {
        return Inheritance.merge(this, base);
    }

    /** Returns this definition with the looks of another of its kind, wherever the two have the same parts. Play is unchanged. */
    public Spec<K> dressedAs(Spec<?> model) {
        return Inheritance.dress(this, model);
    }

    /** Returns one strength of a move, out of {@code count}: each value that varies becomes the one at that index. */
    public Spec<K> strength(int index, int count, Problems problems) {
        return map(spec -> spec.strength(index, count, problems), (key, each) -> {
            if (each.values().size() != count) {
                String wanted = count == 1 ? "there are no strengths" : "the move has " + count + " strengths";
                problems.add(where(key), key + " lists " + each.values().size() + " values, but " + wanted);
            }
            return each.values().get(Math.min(index, each.values().size() - 1));
        });
    }

    /** Reports each required key that is missing, and each pair that says one thing twice, at any depth. */
    public void check(Problems problems) {
        for (Key<? super K, ?> key : shape.keys()) {
            if (key.isRequired() && !has(key)) {
                problems.add(where(), missing(key));
            }
            for (Key<? super K, ?> other : shape.keys()) {
                if (has(key) && has(other) && key.excludes(other) && key.name().compareTo(other.name()) < 0) {
                    problems.add(where(other), "give " + key + " or " + other + ", not both");
                }
            }
        }
        values.values().stream().flatMap(Spec::specsIn).forEach(spec -> spec.check(problems));
    }

    private static Stream<Spec<?>> specsIn(Object value) {
        if (value instanceof Spec<?> spec) {
            return Stream.of(spec);
        }
        if (value instanceof Map<?, ?> map) {
            return map.values().stream().flatMap(Spec::specsIn);
        }
        return value instanceof List<?> list ? list.stream().flatMap(Spec::specsIn) : Stream.empty();
    }

    private Spec<K> map(UnaryOperator<Spec<?>> nested, BiFunction<Key<? super K, ?>, Each, Object> varying) {
        var mapped = new TreeMap<String, Object>();
        for (Key<? super K, ?> key : shape.keys()) {
            Object value = values.get(key.name());
            if (value != null) {
                mapped.put(
                        key.name(),
                        value instanceof Each each
                                ? varying.apply(key, each)
                                : key.holdsSpecs() ? mapSpecs(value, nested) : value);
            }
        }
        return new Spec<>(shape, mapped, places);
    }

    private static Object mapSpecs(Object value, UnaryOperator<Spec<?>> change) {
        if (value instanceof Spec<?> spec) {
            return change.apply(spec);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> mapSpecs(item, change)).toList();
        }
        if (value instanceof Map<?, ?> map) {
            var changed = new LinkedHashMap<Object, Object>();
            map.forEach((name, entry) -> changed.put(name, mapSpecs(entry, change)));
            return Collections.unmodifiableMap(changed);
        }
        return value;
    }

    private String missing(Key<?, ?> key) {
        return "this " + shape.name() + " needs " + Wording.quote(key.name());
    }

    Spec<K> put(Key<?, ?> key, Object value) {
        var more = new TreeMap<>(values);
        more.put(key.name(), value);
        return new Spec<>(shape, more, places);
    }

    private Spec<K> place(String path, Location location) {
        var more = new TreeMap<>(places);
        more.put(path, location);
        return new Spec<>(shape, values, more);
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
