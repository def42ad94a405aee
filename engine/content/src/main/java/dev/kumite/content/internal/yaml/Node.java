package dev.kumite.content.internal.yaml;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.stream.Stream;

/** A piece of a YAML file, with its place. Values stay text until a key says what they are. */
public sealed interface Node {
    Location where();

    /** Returns what a message calls this node. */
    String describe();

    /** Returns every word in it, keys included. */
    Stream<Word> words();

    /** A scalar. */
    record Word(String text, Location where) implements Node {
        @Override
        public String describe() {
            return Wording.quote(text);
        }

        @Override
        public Stream<Word> words() {
            return Stream.of(this);
        }
    }

    /** A value that was left out, or written as {@code null} or {@code ~}. */
    record Nothing(Location where) implements Node {
        @Override
        public String describe() {
            return "nothing (text that starts with # needs quotes)";
        }

        @Override
        public Stream<Word> words() {
            return Stream.empty();
        }
    }

    /** A list. */
    record Sequence(List<Node> items, Location where) implements Node {
        @Override
        public String describe() {
            return "a list";
        }

        @Override
        public Stream<Word> words() {
            return items.stream().flatMap(Node::words);
        }
    }

    /** Keys and values as written, so a key may repeat. */
    record Mapping(List<Entry> entries, Location where) implements Node {
        @Override
        public String describe() {
            return "keys and values";
        }

        @Override
        public Stream<Word> words() {
            return entries.stream().flatMap(Entry::words);
        }
    }

    /** One key and its value. */
    record Entry(Word key, Node value) {
        public boolean is(String name) {
            return key.text().equalsIgnoreCase(name);
        }

        public Stream<Word> words() {
            return Stream.concat(Stream.of(key), value.words());
        }
    }
}
