package dev.kumite.fight.spec;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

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
