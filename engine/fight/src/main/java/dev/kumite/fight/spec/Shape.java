package dev.kumite.fight.spec;

import dev.kumite.fight.spec.Key.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The keys of one kind of definition. A class declares them in its constants, through a {@link ShapeBuilder}.
 * From then on it is immutable.
 *
 * @param <K> the class that declares them
 */
public final class Shape<K> {
    private final String name;
    private final List<Key<? super K, ?>> keys = new ArrayList<>();

    Shape(String name) {
        this.name = name;
    }

    void add(Key<? super K, ?> key) {
        keys.add(key);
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
}
