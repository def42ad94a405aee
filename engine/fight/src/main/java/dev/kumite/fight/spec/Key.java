package dev.kumite.fight.spec;

import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One property of a definition. Immutable.
 *
 * @param <K> the kind of definition that has it
 * @param <V> the type of its value
 */
public final class Key<K, V> {
    /** The longest text in a definition. It may rise, so it is no compile-time constant. */
    public static final int MAX_TEXT = Integer.valueOf(1000);

    /** The most items in one list or table. Some keys allow fewer. It may rise, so it is no compile-time constant. */
    public static final int MAX_ITEMS = Integer.valueOf(1024);

    /** The forms that a value takes. Later releases may add constants. */
    public enum Kind {
        /** An {@link Integer}. */
        WHOLE,
        /** A {@link Scalar.Decimal}. */
        DECIMAL,
        /** A {@link Scalar.Formula}. */
        FORMULA,
        /** A {@link Boolean}. */
        FLAG,
        /** A {@link String}. */
        TEXT,
        /** A constant of an enum. */
        CHOICE,
        /** A list of strings. */
        NAMES,
        /** An ordered map from names to strings. */
        TEXTS,
        /** A {@link Spec}. */
        CHILD,
        /** A list of specs. */
        ITEMS,
        /** An ordered map from names to specs. */
        TABLE;

        /** Returns whether a value is one word or number, which {@link Key#parse} reads and strengths can vary. */
        public boolean isScalar() {
            return compareTo(CHOICE) <= 0;
        }
    }

    private final ShapeBuilder.Draft<K, V> draft;
    private final String description;

    Key(ShapeBuilder.Draft<K, V> draft, String description) {
        this.draft = draft;
        this.description = description;
    }

    /** Returns the name used in files. */
    public String name() {
        return draft.name;
    }

    /** Returns what it means to an author. */
    public String description() {
        return description;
    }

    /** Returns the form of its value. */
    public Kind kind() {
        return draft.kind;
    }

    /** Returns the least number allowed, in whole units. */
    public int min() {
        return draft.min;
    }

    /** Returns the greatest number allowed, in whole units. */
    public int max() {
        return draft.max;
    }

    /** Returns the words that a choice allows, as files spell them. */
    public List<String> choices() {
        return draft.choices.stream().map(Key::spell).toList();
    }

    /** Returns the shape of the specs inside a child, a list or a table. */
    public Shape<?> inner() {
        return Objects.requireNonNull(draft.inner, "this key holds no specs");
    }

    /** Returns the value that absence stands for. */
    public Optional<V> fallback() {
        return Optional.ofNullable(draft.fallback);
    }

    /** Returns whether a definition is incomplete without it. */
    public boolean isRequired() {
        return draft.required;
    }

    /** Returns whether it is only for presentation, and so is left out of encodings and fingerprints. */
    boolean isCosmetic() {
        return draft.cosmetic;
    }

    /** Returns whether its absence leaves a base's value in place, and so differs from its default. */
    public boolean isLaidOverABase() {
        return draft.laidOverABase;
    }

    boolean holdsSpecs() {
        return draft.inner != null;
    }

    boolean excludes(Key<?, ?> other) {
        return draft.insteadOf.equals(other.name()) || other.draft.insteadOf.equals(name());
    }

    /** Returns an enum constant as files spell it: {@code LAST_WINS} is {@code last-wins}. */
    public static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Reads a scalar value as an author writes it.
     *
     * @throws ProblemException with no location, if the text is no value of this key
     */
    public V parse(String text) {
        String word = text.strip();
        return checked(
                switch (kind()) {
                    case WHOLE -> whole(word);
                    case DECIMAL -> new Scalar.Decimal(thousandths(word));
                    case FORMULA -> new Scalar.Formula(word);
                    case FLAG -> flag(word);
                    case TEXT -> word;
                    case CHOICE -> choice(word);
                    default -> throw refusal("takes a list or a map, not " + Wording.quote(text));
                });
    }

    /** Returns an unchanging copy of a value that is within this key's limits. */
    V checked(Object value) {
        if (value instanceof Integer whole) {
            requireInRange((long) whole * Fixed.ONE, value);
        } else if (value instanceof Scalar.Decimal decimal) {
            requireInRange(decimal.thousandths(), value);
        } else if (value instanceof String || value instanceof Scalar.Formula) {
            requireText(value.toString());
        } else if (value instanceof List<?> list) {
            requireItems(list);
            return cast(List.copyOf(list));
        } else if (value instanceof Map<?, ?> map) {
            requireItems(map.keySet());
            requireItems(map.values());
            return cast(Collections.unmodifiableMap(new LinkedHashMap<>(map)));
        }
        return cast(value);
    }

    @SuppressWarnings("unchecked") // A spec only ever stores, under a key, a value of that key's type.
    V cast(Object value) {
        return (V) value;
    }

    private void requireText(String text) {
        requireAtMost(text.length(), MAX_TEXT, "characters");
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw refusal("has half of a character (a lone surrogate), which no file can hold");
        }
    }

    /** Returns a number of items that is within this key's limit. */
    int checkedCount(int items) {
        requireAtMost(items, draft.mostItems, "items");
        return items;
    }

    private void requireItems(Collection<?> items) {
        checkedCount(items.size());
        items.stream().filter(String.class::isInstance).forEach(this::checked);
    }

    private void requireAtMost(int count, int limit, String unit) {
        if (count > limit) {
            throw refusal("has " + count + " " + unit + "; the limit is " + limit);
        }
    }

    private void requireInRange(long thousandths, Object value) {
        if (thousandths < (long) min() * Fixed.ONE || thousandths > (long) max() * Fixed.ONE) {
            throw refusal("must be from " + min() + " to " + max() + ", not " + value);
        }
    }

    private int whole(String word) {
        int thousandths = thousandths(word);
        if (thousandths % Fixed.ONE != 0) {
            throw refusal("must be a whole number, not " + word);
        }
        return thousandths / Fixed.ONE;
    }

    private int thousandths(String word) {
        try {
            return Fixed.parse(word);
        } catch (NumberFormatException e) {
            throw refusal("needs a number from " + min() + " to " + max() + ", and " + e.getMessage());
        }
    }

    private boolean flag(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw refusal("must be true or false, not " + Wording.quote(word));
        };
    }

    private Enum<?> choice(String word) {
        int index = choices()
                .indexOf(word.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-'));
        if (index < 0) {
            throw new ProblemException(Wording.unknown(name(), word, choices()));
        }
        return draft.choices.get(index);
    }

    private ProblemException refusal(String reason) {
        return new ProblemException(name() + " " + reason);
    }

    @Override
    public String toString() {
        return name();
    }
}
