package dev.kumite.game.internal;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/**
 * A value in one of the YAML files that the game writes. Each refusal gives its place.
 *
 * @param label is what a refusal calls it
 */
record YamlValue(String file, String label, Node node) {
    static final String FORMAT_KEY = "format";
    static final int MAX_LENGTH = 100_000;
    static final int MAX_DEPTH = 8;

    private static final Map<String, Boolean> FLAGS =
            Map.of("true", true, "false", false, "on", true, "off", false, "yes", true, "no", false);

    /** Parses a file, and refuses one of another format before it looks at any other key. */
    static YamlValue document(Location place, String text, int format) {
        var root = new YamlValue(place.file(), "the file", compose(place, text));
        YamlValue given = root.entries().entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(FORMAT_KEY))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> root.refusal("it needs the line \"" + FORMAT_KEY + ": " + format + "\""));
        if (given.whole(1, Integer.MAX_VALUE) > format) {
            throw given.refusal("it has format " + given.text() + ", and this version of the game reads up to " + format
                    + "; use a later one");
        }
        return root;
    }

    private static Node compose(Location place, String text) {
        if (text.length() > MAX_LENGTH) {
            throw new ProblemException(place, "it is longer than the limit of " + MAX_LENGTH + " characters");
        }
        // The parser copies a token again for each buffer that it fills, so one buffer takes all.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(text.length() + 1).build();
        try {
            requireShallowTree(new Parse(settings).parseString(text), place.file());
            return new Compose(settings)
                    .composeString(text)
                    .orElseThrow(() -> new ProblemException(place, "the file must be made of \"name: value\" lines"));
        } catch (MarkedYamlEngineException e) {
            throw new ProblemException(
                    locate(place.file(), e.getProblemMark()),
                    "this is not valid YAML: " + Wording.plain(e.getProblem())
                            + (text.contains(":\u00A0")
                                    ? "; a no-break space follows a colon, so type an ordinary one"
                                    : ""));
        } catch (YamlEngineException e) {
            throw new ProblemException(
                    place, "this is not valid YAML: " + Wording.plain(String.valueOf(e.getMessage())));
        }
    }

    /** Composing recurses, and an alias would let a short file stand for a long one. */
    private static void requireShallowTree(Iterable<Event> events, String file) {
        int depth = 0;
        for (Event event : events) {
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            if (depth > MAX_DEPTH || event instanceof AliasEvent) {
                throw new ProblemException(
                        locate(file, event.getStartMark()),
                        depth > MAX_DEPTH
                                ? "this is nested more than " + MAX_DEPTH + " deep"
                                : "this file takes no aliases; write the value out, or quote text that starts with *");
            }
        }
    }

    private static Location locate(String file, Optional<Mark> mark) {
        return mark.map(at -> new Location(file, at.getLine() + 1, at.getColumn() + 1))
                .orElse(Location.of(file));
    }

    /** Returns values by their names, which are found in any letter case. */
    static <T> Map<String, T> named(Collection<T> values, Function<T, String> name) {
        var byName = new TreeMap<String, T>(String.CASE_INSENSITIVE_ORDER);
        values.forEach(value -> byName.put(name.apply(value), value));
        return byName;
    }

    /** Returns it as it is written, so that {@code 007} is no number. A null is empty. */
    String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getTag().equals(Tag.NULL) ? "" : scalar.getValue().strip();
        }
        throw refusal(label + " must be one line of text");
    }

    /** Returns what a reader makes of its text. */
    <T> T text(Function<String, T> reader) {
        String text = text();
        try {
            return reader.apply(text);
        } catch (ProblemException wrong) {
            throw refusal(label + ": " + wrong.getMessage());
        }
    }

    int whole(int least, int most) {
        long number = text().matches("\\+?[0-9]{1,10}") ? Long.parseLong(text()) : Long.MIN_VALUE;
        if (number < least || number > most) {
            throw refusal(label + " must be a whole number from " + least
                    + (most < Integer.MAX_VALUE ? " to " + most : " up") + ", not " + Wording.quote(text()));
        }
        return (int) number;
    }

    boolean flag() {
        return FLAGS.getOrDefault(choice(label + " value", named(FLAGS.keySet(), name -> name)), false);
    }

    /** Takes what {@link #named} returns. */
    <T> T choice(String kind, Map<String, T> known) {
        T value = known.get(text());
        if (value == null) {
            throw refusal(Wording.unknown(kind, text(), known.keySet()));
        }
        return value;
    }

    /** Returns the constant that it names as the menus do. */
    <T extends Enum<T>> T constant(String kind, T[] all) {
        return choice(kind, named(List.of(all), Settings::nameOf));
    }

    /** Returns the items of a list, which a refusal calls by a noun and their number. */
    List<YamlValue> items(String noun, int most) {
        if (!(node instanceof SequenceNode list) || list.getValue().size() > most) {
            throw refusal(label + " must be a list of at most " + most);
        }
        return IntStream.range(0, list.getValue().size())
                .mapToObj(i -> new YamlValue(
                        file, noun + " " + (i + 1), list.getValue().get(i)))
                .toList();
    }

    /** Returns the items of a list, or else itself alone. */
    List<YamlValue> oneOrMore(String noun) {
        return node instanceof SequenceNode ? items(noun, Integer.MAX_VALUE) : List.of(this);
    }

    /** Returns its values by their keys, in order. */
    Map<String, YamlValue> entries() {
        return entries(YamlValue::text);
    }

    /** Returns its values by what their keys stand for, in order. */
    <K> Map<K, YamlValue> entries(Function<YamlValue, K> meaning) {
        if (!(node instanceof MappingNode mapping)) {
            throw refusal(label + " must be made of \"name: value\" lines");
        }
        var entries = new LinkedHashMap<K, YamlValue>();
        for (NodeTuple entry : mapping.getValue()) {
            var key = new YamlValue(file, "a name", entry.getKeyNode());
            var value = new YamlValue(file, Wording.plain(key.text()), entry.getValueNode());
            if (entries.put(meaning.apply(key), value) != null) {
                throw key.refusal(Wording.quote(key.text()) + " is given twice");
            }
        }
        return entries;
    }

    /** Returns its values by their keys as they are spelt here, and refuses any other key. */
    Map<String, YamlValue> settings(Collection<String> known) {
        Map<String, String> spellings = named(known, name -> name);
        return entries(key -> key.choice("setting", spellings));
    }

    private ProblemException refusal(String message) {
        return new ProblemException(locate(file, node.getStartMark()), message);
    }
}
