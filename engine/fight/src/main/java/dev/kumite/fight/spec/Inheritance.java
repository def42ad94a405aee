package dev.kumite.fight.spec;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays one definition over another. */
final class Inheritance {
    private Inheritance() {}

    static <K> Spec<K> merge(Spec<K> own, Spec<?> base) {
        var values = new TreeMap<>(base.values);
        for (Key<? super K, ?> key : own.shape().keys()) {
            if (own.has(key)) {
                own.shape().keys().stream().filter(key::excludes).forEach(other -> values.remove(other.name()));
            }
        }
        own.values.forEach((name, value) -> values.merge(name, value, Inheritance::mergeValues));
        var places = new TreeMap<>(base.places);
        places.putAll(own.places);
        return new Spec<>(own.shape(), values, places);
    }

    static <K> Spec<K> dress(Spec<K> own, Spec<?> model) {
        var values = new TreeMap<>(own.values);
        var places = new TreeMap<>(own.places);
        for (Key<? super K, ?> key : own.shape().keys()) {
            Object theirs = model.shape() == own.shape() ? model.values.get(key.name()) : null;
            if (theirs != null && key.isCosmetic()) {
                values.put(key.name(), theirs);
                // A look's paths are relative to the file in which it is written.
                places.putAll(model.places.subMap(key.name() + "/", key.name() + "0"));
            } else if (theirs != null) {
                values.computeIfPresent(key.name(), (name, ours) -> dressValue(ours, theirs));
            }
        }
        return new Spec<>(own.shape(), values, places);
    }

    private static Object dressValue(Object own, @Nullable Object model) {
        if (own instanceof Spec<?> spec && model instanceof Spec<?> other) {
            return dress(spec, other);
        }
        if (own instanceof Map<?, ?> entries && model instanceof Map<?, ?> others) {
            var dressed = new LinkedHashMap<Object, Object>();
            entries.forEach((name, entry) -> dressed.put(name, dressValue(entry, others.get(name))));
            return Collections.unmodifiableMap(dressed);
        }
        if (own instanceof List<?> items && model instanceof List<?> others && items.size() == others.size()) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> dressValue(items.get(i), others.get(i)))
                    .toList();
        }
        return own;
    }

    private static Object mergeValues(Object inherited, Object own) {
        if (own instanceof Spec<?> spec && inherited instanceof Spec<?> base) {
            return merge(spec, base);
        }
        if (own instanceof Map<?, ?> entries && inherited instanceof Map<?, ?> base) {
            var merged = new LinkedHashMap<Object, Object>(base);
            entries.forEach((name, entry) -> merged.merge(name, entry, Inheritance::mergeValues));
            return Collections.unmodifiableMap(merged);
        }
        return own;
    }
}
