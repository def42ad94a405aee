package dev.kumite.content.internal.yaml;

import dev.kumite.content.internal.yaml.Node.Entry;
import dev.kumite.content.internal.yaml.Node.Mapping;
import dev.kumite.content.internal.yaml.Node.Nothing;
import dev.kumite.content.internal.yaml.Node.Sequence;
import dev.kumite.content.internal.yaml.Node.Word;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads nodes as any {@link Shape}. What it cannot read, it reports and leaves out. */
public final class SpecReader {
    /** It gives up after this many problems. */
    public static final int MAX_SKIPPED = 200;

    private final Problems problems = new Problems();
    private final List<Entry> skipped = new ArrayList<>();
    private boolean inMove;
    private boolean hasGivenUp;

    /** Refuses a file whose version is later than its key allows. Nothing else in such a file can be judged. */
    public static void refuseLater(Key<?, ?> version, Mapping file) {
        for (Entry entry : file.entries()) {
            if (entry.is(version.name())
                    && entry.value() instanceof Word word
                    && word.text().matches("\\d{1,9}(\\.\\d{1,9})?")
                    && Double.parseDouble(word.text()) > version.max()) {
                throw new ProblemException(
                        word.where(),
                        "the file is in format " + word.text() + ", and this Kumite reads up to version "
                                + version.max() + "; use a later Kumite");
            }
        }
    }

    public Problems problems() {
        return problems;
    }

    /** Returns the keys that were left out, with their values. */
    public List<Entry> skipped() {
        return skipped;
    }

    /** Returns whether there were so many problems that the rest was left unread. */
    public boolean hasGivenUp() {
        return hasGivenUp;
    }

    public <K> Spec<K> read(Shape<K> shape, Mapping mapping) {
        return spec(shape, mapping, mapping.where());
    }

    private <K> Spec<K> spec(Shape<K> shape, Node node, Location start) {
        Spec<K> spec = shape.blank().at(start);
        if (node instanceof Word && shape.shorthand().isPresent()) {
            return set(spec, shape.shorthand().get(), new Entry(new Word("", start), node));
        }
        boolean outer = inMove;
        inMove |= shape.equals(MoveDef.SHAPE);
        try {
            var seen = new HashMap<String, Location>();
            for (Entry entry : entries(node, "this " + shape.name())) {
                if (hasGivenUp) {
                    break;
                }
                try {
                    Key<? super K, ?> key = keyOf(shape, entry.key());
                    requireFirst(seen, key.name(), entry.key().where());
                    spec = set(spec, key, entry);
                } catch (ProblemException refusal) {
                    skip(entry, refusal);
                }
            }
            return spec;
        } finally {
            inMove = outer;
        }
    }

    private static <K> Key<? super K, ?> keyOf(Shape<K> shape, Word name) {
        return shape.find(name.text()).orElseThrow(() -> {
            if (name.text().endsWith(")") && !name.text().contains("(")) {
                return new ProblemException(name.where(), "between { and }, an expression with a comma needs quotes");
            }
            List<String> known = shape.keys().stream().map(Key::name).toList();
            return new ProblemException(name.where(), Wording.unknown(shape.name() + " key", name.text(), known));
        });
    }

    private <K, V> Spec<K> set(Spec<K> spec, Key<? super K, V> key, Entry entry) {
        Node node = entry.value();
        Spec<K> placed =
                spec.at(key, node instanceof Word ? node.where() : entry.key().where());
        if (key.kind().isScalar()) {
            if (inMove && node instanceof Sequence each) {
                List<V> values =
                        each.items().stream().map(item -> scalar(key, item)).toList();
                return at(node, () -> placed.withEach(key, values));
            }
            return placed.with(key, scalar(key, node));
        }
        var names = new HashMap<String, Location>();
        V value = typed(collection(key, entry, names));
        return at(node, () -> placed.with(key, value)).at(key, names);
    }

    private Object collection(Key<?, ?> key, Entry entry, Map<String, Location> names) {
        Node node = entry.value();
        return switch (key.kind()) {
            case NAMES -> names(key, node, names);
            case TEXTS -> table(key, node, names, named -> word(named.key().text(), named.value()));
            case CHILD -> spec(key.inner(), node, entry.key().where());
            case ITEMS ->
                items(node).stream()
                        .map(item -> spec(key.inner(), item, item.where()))
                        .toList();
            case TABLE ->
                table(
                        key,
                        node,
                        names,
                        named -> spec(key.inner(), named.value(), named.key().where()));
            default -> throw new IllegalArgumentException(key + " is a scalar");
        };
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A key's kind fixes the type of its value.
    private static <V> V typed(Object value) {
        return (V) value;
    }

    private static <V> V scalar(Key<?, V> key, Node node) {
        String text = word(key.name(), node);
        return at(node, () -> key.parse(text));
    }

    private static List<String> names(Key<?, ?> key, Node node, Map<String, Location> places) {
        var names = new ArrayList<String>();
        for (Node item : items(node)) {
            String name = word("each item of " + key, item);
            names.add(name);
            places.putIfAbsent(name, item.where());
        }
        return names;
    }

    private Map<String, Object> table(
            Key<?, ?> key, Node node, Map<String, Location> places, Function<Entry, Object> read) {
        var table = new LinkedHashMap<String, Object>();
        for (Entry entry : entries(node, key.name())) {
            if (hasGivenUp) {
                break;
            }
            try {
                requireFirst(places, entry.key().text(), entry.key().where());
                table.put(entry.key().text(), read.apply(entry));
            } catch (ProblemException refusal) {
                skip(entry, refusal);
            }
        }
        return table;
    }

    private static void requireFirst(Map<String, Location> seen, String name, Location where) {
        Location first = seen.putIfAbsent(name, where);
        if (first != null) {
            throw new ProblemException(
                    where, Wording.quote(name) + " is given twice; the first is on line " + first.line());
        }
    }

    private static String word(String owner, Node node) {
        if (node instanceof Word word) {
            return word.text().strip();
        }
        throw new ProblemException(node.where(), Wording.plain(owner) + " takes one value, not " + node.describe());
    }

    private static List<Node> items(Node node) {
        if (node instanceof Sequence sequence) {
            return sequence.items();
        }
        return node instanceof Nothing ? List.of() : List.of(node);
    }

    private static List<Entry> entries(Node node, String owner) {
        if (node instanceof Mapping mapping) {
            return mapping.entries();
        }
        if (node instanceof Nothing) {
            return List.of();
        }
        throw new ProblemException(node.where(), owner + " takes keys and values, not " + node.describe());
    }

    /** Gives a node's place to a key's refusal, which has none. */
    private static <T> T at(Node node, Supplier<T> step) {
        try {
            return step.get();
        } catch (ProblemException refusal) {
            throw new ProblemException(node.where(), refusal.problems().get(0).message());
        }
    }

    private void skip(Entry entry, ProblemException refusal) {
        if (skipped.size() < MAX_SKIPPED) {
            problems.add(refusal);
            skipped.add(entry);
        } else if (!hasGivenUp) {
            hasGivenUp = true;
            problems.add(
                    entry.key().where(), "there are more than " + MAX_SKIPPED + " problems, so reading stopped here");
        }
    }
}
